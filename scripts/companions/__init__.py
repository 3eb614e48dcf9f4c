"""The cats and vacuums that the player owns, wherever they appear."""
