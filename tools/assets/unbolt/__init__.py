"""Unbolt's models, tool icons and colours."""
