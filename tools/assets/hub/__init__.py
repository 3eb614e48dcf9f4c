"""Generators of the workshop and its toys."""
