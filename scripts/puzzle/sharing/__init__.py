"""My levels, and the sheets that send a level or take one in."""
