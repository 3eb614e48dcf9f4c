"""Unbolt's half of the level maker: edits, proofs and suggestions. It is internal."""
