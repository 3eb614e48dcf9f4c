"""Generators of the toys that stand for the games, and of a few props."""
