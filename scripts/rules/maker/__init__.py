"""What the level makers of all puzzles share."""
