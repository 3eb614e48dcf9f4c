"""A pytest plugin that runs a project's tests inside the engine. See ../docs/testing.md.

This package is the outside half. `inside` is the half that runs in the engine.
"""
