"""What Unbolt adds to the shared stage."""
