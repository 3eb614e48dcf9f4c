"""Benchmarks. `run.py bench` runs each module here; `support` is what they share."""
