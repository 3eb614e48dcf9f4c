"""Bakes the campaign of Wood Bolts. Run `python -m tools.levels.wood_bolts --help`."""
