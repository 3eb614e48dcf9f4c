"""The album of cats, keepsakes, pictures and achievements."""
