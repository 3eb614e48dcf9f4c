"""What the editor's Export button adds to a game. No export contains this package."""
