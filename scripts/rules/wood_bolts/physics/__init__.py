"""A small rigid-body simulation whose results are the same on every platform.

It uses only `+ - * /` and `sqrt`, in a fixed order. Any change to its results needs a new
`RULES_VERSION` and a new bake of the levels.
"""
