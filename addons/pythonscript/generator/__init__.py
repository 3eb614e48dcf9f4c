"""Turns the engine's API dump into the data that `godot` reads, and into stubs."""
