"""The first screen, from which every game is reached."""
