"""The half of the plugin that runs inside the engine."""
