"""The looping pieces, one module each."""
