"""What the Whisker & Wheel Workshop sells."""

from dataclasses import dataclass
from enum import StrEnum

from scripts.rules.text import translatable as _


class Slot(StrEnum):
    CAT = "cat"
    VACUUM = "vacuum"


@dataclass(frozen=True, slots=True)
class Item:
    """A cat or a vacuum. Its id is saved in profiles and names its model, so it never changes."""

    id: str
    slot: Slot
    icon: str
    name: str
    description: str
    price: int


_CAT, _VACUUM = Slot.CAT, Slot.VACUUM
CATS = (
    Item("mochi", _CAT, "🐱", _("Mochi"), _("Basic tabby"), 0),
    Item("pudding", _CAT, "🍮", _("Pudding"), _("Creamy cuddle cat"), 30),
    Item("biscuit", _CAT, "🍪", _("Biscuit"), _("Tiny adventure cat"), 60),
    Item("bluebell", _CAT, "🔔", _("Bluebell"), _("Pastel blue kitty"), 90),
    Item("cinnamon", _CAT, "🍂", _("Cinnamon"), _("Warm cinnamon floof"), 120),
    Item("marshmallow", _CAT, "☁️", _("Marshmallow"), _("Cloud-soft kitty"), 160),
    Item("glimmer", _CAT, "🌟", _("Glimmer"), _("Sparkly lucky cat"), 220),
)
VACUUMS = (
    Item("bubbles", _VACUUM, "🫧", _("Bubbles"), _("Basic pink vacuum"), 0),
    Item("berry_pop", _VACUUM, "🍒", _("Berry Pop"), _("Cherry red upgrade"), 30),
    Item("minty", _VACUUM, "🌿", _("Minty"), _("Fresh mint motor"), 60),
    Item("sky_zoom", _VACUUM, "💨", _("Sky Zoom"), _("Cloud blue speedster"), 90),
    Item("sunbeam", _VACUUM, "☀️", _("Sunbeam"), _("Golden deluxe"), 120),
    Item("lavender_luxe", _VACUUM, "💜", _("Lavender Luxe"), _("Purple velvet ride"), 160),
    Item("rainbow_rocket", _VACUUM, "🌈", _("Rainbow Rocket"), _("Ultimate cozy cleaner"), 220),
)
SHELVES = {Slot.CAT: CATS, Slot.VACUUM: VACUUMS}
"""The first item of each shelf is the one that a new player has."""
ITEMS = {item.id: item for item in CATS + VACUUMS}
