"""The steps behind run.py. They need only the standard library, and skip work already done."""
