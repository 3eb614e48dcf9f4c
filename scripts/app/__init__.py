"""The catalogue of games, and navigation between screens."""
