"""Purr Clean's furniture, rooms and mess. Things face +Z and rest on the origin."""
