"""The half of a frame benchmark that runs inside the engine."""
