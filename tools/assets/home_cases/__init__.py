"""Generators of what holds the home's trophies, and of the dust that a new player finds."""
