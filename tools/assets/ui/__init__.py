"""Generators of the theme and the icons."""
