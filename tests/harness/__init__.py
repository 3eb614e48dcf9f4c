"""Fits the addon's pytest plugin to this project. See docs/testing.md."""
