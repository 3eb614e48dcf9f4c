"""The rules of every game, in plain Python: no engine and no third-party package."""
