"""Wood Bolts on screen. Its rules are in scripts.rules.wood_bolts."""
