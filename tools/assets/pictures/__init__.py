"""The map's pictures of levels and chapters, taken in the real game."""
