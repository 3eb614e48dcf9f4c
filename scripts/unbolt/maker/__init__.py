"""Unbolt's workbench in the level maker."""
