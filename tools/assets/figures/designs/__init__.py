"""One module for each figure. In a design, y = 0 is the top of the turntable."""
