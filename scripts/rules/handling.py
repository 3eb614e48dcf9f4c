"""How each vacuum drives, and how each cat helps."""

from dataclasses import dataclass, replace
from functools import cache

from scripts.rules.profile.wallet import Wallet
from scripts.rules.shop import equipped
from scripts.rules.shop_catalogue import Slot
from scripts.rules.text import translatable as _


@dataclass(frozen=True, slots=True)
class Handling:
    speed: float = 4.6
    """Units a second."""
    width: float = 1.7
    """The width of the clean stripe."""
    suction: float = 1.0
    """Layers of dirt that a pass lifts. More suction also lifts fine dirt at a higher speed."""
    turning: float = 24.0
    """How quickly the velocity changes, in units a second per second."""
    hop: float = 7.0
    """The upward speed of a hop."""
    speck: int = 12
    """A patch that has shrunk to this many cells finishes by itself."""
    smears: bool = True
    lifts_fine_dirt: bool = False
    lands_with_a_puff: bool = False
    senses_keepsakes: bool = False


VACUUM_HANDLING = {
    "bubbles": Handling(),
    "berry_pop": Handling(speed=5.0, turning=32.0, hop=8.4),
    "minty": Handling(speed=4.8, suction=2.0, turning=26.0),
    "sky_zoom": Handling(speed=6.4, turning=22.0, hop=7.6),
    "sunbeam": Handling(speed=4.7, width=2.4, suction=1.3, turning=22.0),
    "lavender_luxe": Handling(speed=5.2, width=2.0, suction=1.6, turning=44.0, hop=7.3),
    "rainbow_rocket": Handling(speed=6.0, width=2.3, suction=2.0, turning=36.0, hop=8.8),
}

QUIRKS = {
    "mochi": _("Swats away bigger leftovers"),
    "pudding": _("Laps up spills before they smear"),
    "biscuit": _("Hops higher and farther"),
    "bluebell": _("Rings when a keepsake is near"),
    "cinnamon": _("Sweeps a wider stripe with that tail"),
    "marshmallow": _("Lands with a puff that cleans"),
    "glimmer": _("Lifts glitter and sand at any speed"),
}

# Each stat's name on a card, with the values of an empty and a full bar.
_BARS = (
    (_("Speed"), 3.4, 6.4),
    (_("Width"), 1.2, 2.4),
    (_("Suction"), 0.4, 2.0),
    (_("Turning"), 10.0, 44.0),
    (_("Hop"), 5.8, 8.8),
)


@cache
def handling_of(vacuum: str, cat: str) -> Handling:
    """Takes the ids of shop items. One without an entry here drives like the basic one."""
    base = VACUUM_HANDLING.get(vacuum, Handling())
    with_quirk = {
        "mochi": replace(base, speck=18),
        "pudding": replace(base, smears=False),
        "biscuit": replace(base, hop=base.hop * 1.15),
        "bluebell": replace(base, senses_keepsakes=True),
        "cinnamon": replace(base, width=base.width + 0.25),
        "marshmallow": replace(base, lands_with_a_puff=True),
        "glimmer": replace(base, lifts_fine_dirt=True),
    }
    return with_quirk.get(cat, base)


def equipped_handling(wallet: Wallet) -> Handling:
    return handling_of(equipped(wallet, Slot.VACUUM).id, equipped(wallet, Slot.CAT).id)


def ratings(vacuum: str) -> dict[str, float]:
    """A vacuum's stats by name, each from 0 to 1."""
    stats = VACUUM_HANDLING.get(vacuum, Handling())
    values = (stats.speed, stats.width, stats.suction, stats.turning, stats.hop)
    return {
        name: (value - empty) / (full - empty)
        for (name, empty, full), value in zip(_BARS, values, strict=True)
    }
