"""The view of figures: contraptions made of named parts, such as a birdhouse."""
