"""What sets one job apart from another: how the vacuum drives there, and what else is to do."""
