"""What the puzzle games share on screen: the level flow, the map, the calendar and codes."""
