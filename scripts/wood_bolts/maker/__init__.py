"""Wood Bolts' part of the level maker."""
