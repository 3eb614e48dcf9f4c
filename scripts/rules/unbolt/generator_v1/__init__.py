"""Version 1 of the generator. It is frozen: share codes and past dailies need its exact results.

It has its own search, so that the hints' solver is free to change.
"""
