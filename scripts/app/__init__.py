"""What holds the games together: the autoloads, the puzzle flow and the hub."""
