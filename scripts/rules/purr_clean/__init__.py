"""Cozy Purr Clean: its places, what cleaning pays, where mess lies, and how the vacuum moves."""
