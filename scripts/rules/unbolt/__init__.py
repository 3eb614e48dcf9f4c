"""Unbolt: take a contraption apart, bolt by bolt, with as few tool changes as you can."""
