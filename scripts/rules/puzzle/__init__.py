"""The level flow that the puzzle games share: modes, saves, stars and codes."""
