"""What the home's pieces cost, by their tier."""

# The last is for the toy that draws the first visitor, which two wins can buy.
PRICES = {1: 75, 2: 200, 3: 290, 4: 350, 5: 400, 6: 30}
