"""The shop, which sells cats and vacuums for coins."""
