"""Controls and menus that every game shares."""
