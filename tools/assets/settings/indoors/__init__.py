"""Wood Bolts' settings: a wall seen from the front, dressed on both sides of the board."""
