"""What the home's pieces cost, by their tier."""

PRICES = {1: 60, 2: 150, 3: 260, 4: 360, 5: 460}
