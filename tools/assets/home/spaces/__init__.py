"""One function for each space, named by its id. See `shell` for the measures."""
