"""What surrounds a puzzle: its chapter's setting, the watching cat, and the ending."""
