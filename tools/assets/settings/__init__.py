"""The places in which the chapters of both puzzles are played."""
