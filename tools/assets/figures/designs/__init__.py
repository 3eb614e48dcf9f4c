"""One function for each figure. Here y = 0 is the top of the turntable."""
