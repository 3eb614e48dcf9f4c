"""Unbolt's settings: a table in a landscape, seen from above."""
