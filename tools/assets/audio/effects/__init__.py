"""Sound effects, one module for each folder of assets/audio."""
