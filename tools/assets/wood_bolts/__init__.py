"""Generates the textures and models of Wood Bolts."""
