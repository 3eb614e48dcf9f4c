"""Python in the engine's debugger and profiler. It is imported only when one is attached."""
