"""The cats that live in the house, and those that visit."""
