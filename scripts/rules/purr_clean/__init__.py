"""Cozy Purr Clean: its places, what cleaning pays, where mess lies, and the way to it."""
