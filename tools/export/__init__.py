"""Builds a release with the engine's own exporter. See docs/exporting.md."""
