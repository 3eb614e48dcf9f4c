"""What the home's pieces cost, by their tier."""

from scripts.rules.home.pieces import STARTER

PRICES = {STARTER: 30, 1: 75, 2: 200, 3: 290, 4: 350, 5: 400}
