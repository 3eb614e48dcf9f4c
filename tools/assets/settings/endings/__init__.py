"""The endings. Each has `Parts`, which fly into place in their order, and a `Land` around them."""
