"""Keeps released names working after they have moved. It stands outside the layers.

The game itself uses no old name. `table.py` lists them all.
"""
