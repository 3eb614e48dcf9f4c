"""The dirt in the six places of a lap. Each brings in one more kind of driving."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.stains import patch, trail

_STAINS = {
    "living_room": (
        patch(Kind.CRUMBS, -0.6, 0.3, 1.5),
        patch(Kind.POPCORN, 3.0, -4.0, 1.3),
        patch(Kind.CRUMBS, 5.0, 4.8, 1.3),
        patch(Kind.LEAVES, -6.3, 4.0, 1.2),
        patch(Kind.SOOT, -5.6, -4.9, 0.9),
        trail(Kind.PAW_PRINTS, (8, 2.6), (4.5, 1.8), (2.6, 0.2), (2.4, -2.5)),
        trail(Kind.PAW_PRINTS, (-5, -4.2), (-2.6, -3.4), (-2.8, 0.5), (-6.5, 2.2)),
    ),
    "sunny_kitchen": (
        patch(Kind.FLOUR, -4.4, -4.2, 1.6),
        patch(Kind.FLOUR, -3.4, 1.6, 1.4),
        patch(Kind.MILK, 2.4, 0.4, 1.5),
        patch(Kind.JUICE, 3.6, -3.6, 1.3),
        patch(Kind.CRUMBS, 5.4, 2.6, 1.4),
        patch(Kind.CRUMBS, -0.6, 0.2, 1.1),
        trail(Kind.PAW_PRINTS, (-7, -0.6), (-5.8, 3), (-2, 5), (3, 4.8)),
    ),
    "dreamy_bedroom": (
        patch(Kind.FEATHERS, -1.4, -0.6, 2.0),
        patch(Kind.FEATHERS, 3.8, -4.0, 1.5),
        patch(Kind.GLITTER, 3.0, 1.4, 1.5),
        patch(Kind.COCOA, -4.6, -3.4, 1.3),
        patch(Kind.CRUMBS, -4.6, 2.4, 1.3),
        trail(Kind.PAW_PRINTS, (6, 0), (5.6, 3.6), (2, 5), (-3, 4.6)),
    ),
    "craft_room": (
        trail(Kind.GLITTER, (-3.6, -3.6), (-3, 0), (-0.4, 0.4), radius=0.9),
        patch(Kind.GLITTER, 4.4, 3.6, 1.4),
        patch(Kind.PAINT, 4.8, -3.4, 1.7),
        patch(Kind.JUICE, -4.6, 3.2, 1.3),
        patch(Kind.CONFETTI, 2.4, 0.6, 1.7),
        patch(Kind.CONFETTI, -6.0, -3.6, 1.3),
    ),
    "cozy_attic": (
        patch(Kind.SOOT, 2.0, -3.6, 1.4),
        patch(Kind.SOOT, -5.8, 2.6, 1.2),
        patch(Kind.FEATHERS, -2.4, 0.8, 1.6),
        patch(Kind.LEAVES, 5.2, 2.6, 1.8),
        patch(Kind.WATER, -5.6, -3.8, 1.3),
        trail(Kind.PAW_PRINTS, (2, -2.4), (1.8, 0.8), (3, 4.4), (-3.6, 5)),
    ),
    "supermarket": (
        patch(Kind.MILK, 0.0, -4.2, 1.7),
        patch(Kind.JUICE, -4.2, 1.8, 1.5),
        patch(Kind.FLOUR, 4.8, -4.0, 1.4),
        patch(Kind.POPCORN, 3.2, 1.2, 1.6),
        patch(Kind.LEAVES, -6.4, -3.6, 1.4),
        trail(Kind.MUD, (1.8, 6), (2.2, 4), (4.4, 2.8), radius=0.5),
        trail(Kind.PAW_PRINTS, (-2, 5.6), (-1.8, 3), (0, 0.8), (0, -2.4)),
    ),
}

ROOMS = tuple(
    Job(place.id, place.name, "", place.id, place.mess, _STAINS.get(place.id, ()))
    for place in PLACES
)
"""The job of cleaning each of `PLACES`."""
