"""Version 1 of the generator. It is frozen: share codes and past dailies need its exact results.

Which lattice it keeps, and at what par, depends on what its search finds within a count of work.
So it has its own search, estimates and caches, and those of the hints are free to change.
"""
