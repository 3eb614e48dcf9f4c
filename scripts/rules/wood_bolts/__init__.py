"""The rules of Wood Bolts. `board.Board` is the way in; docs/wood-bolts.md is the manual."""
