"""A small rigid-body simulation whose results are the same on every platform.

It uses only `+ - * /` and `sqrt`, in a fixed order. Saved attempts and generators depend on
its exact results and on its counts of work, so a change is a new row in `versions.py`.
"""
