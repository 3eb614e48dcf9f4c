"""Everything the game runs: scene scripts, and the rules under them."""
