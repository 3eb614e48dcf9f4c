"""The home: its spaces, the pieces that furnish them, and the cats that live there."""
