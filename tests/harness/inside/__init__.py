"""The half of the harness that runs inside the engine."""
