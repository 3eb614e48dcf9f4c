"""Unbolt's scenes. They show what scripts.rules.unbolt decides."""
