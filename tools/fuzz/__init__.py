"""Fuzzes the game's parsers with atheris: `python3 run.py fuzz --help`."""
