"""Runs tests inside the real engine, and reports them through pytest. See docs/testing.md.

This package is the outside half. `inside` is the half that runs in the engine.
"""
