"""Generates every effect and piece of music in assets/audio."""
