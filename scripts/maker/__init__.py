"""The level maker: a screen that knows each puzzle only through the catalogue."""
