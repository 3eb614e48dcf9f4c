"""Bakes and proves Unbolt's campaign."""
