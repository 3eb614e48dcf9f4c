"""The measures and names that the figures' scenes share with their generator."""

DECK_TOP = 1.02
"""A figure's own y = 0 is this high on the turntable."""
CAP_HEIGHT = 0.18
"""How far a cap's face stands out from its part."""
SURPRISE = "surprise"
"""The name of the part that springs out instead of falling."""
