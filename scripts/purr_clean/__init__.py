"""The scripts of Cozy Purr Clean's scenes, and of the shop."""
