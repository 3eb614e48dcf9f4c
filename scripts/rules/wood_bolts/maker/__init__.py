"""The rules of Wood Bolts' level maker. A draft is a `Level` without a solution."""
