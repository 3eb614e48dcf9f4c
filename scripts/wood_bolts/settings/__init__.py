"""What Wood Bolts adds to the shared stage."""
