"""One function for each piece, named by its id. All face +Z."""
