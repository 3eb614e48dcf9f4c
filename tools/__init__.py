"""Set-up, asset generators, benchmarks and exporters. The game imports none of them."""
