"""A small model of each campaign level, for the shelves of the home."""
