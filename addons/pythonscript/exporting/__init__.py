"""Builds a release of any project with the engine's own exporter. See ../docs/exporting.md."""
