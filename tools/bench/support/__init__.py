"""What the benchmarks share: tables, statistics, and a way onto the release template."""
