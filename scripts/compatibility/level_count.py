"""The released constant for the number of Wood Bolts levels, which are now counted."""

from scripts.app.catalogue import find_game

LEVEL_COUNT = find_game("wood-bolts").levels
