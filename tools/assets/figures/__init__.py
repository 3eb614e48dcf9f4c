"""Unbolt's figures: the toys that come apart. Each design yields its model and its data."""
