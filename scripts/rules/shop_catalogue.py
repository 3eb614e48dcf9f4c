"""What the Whisker & Wheel Workshop sells. Names and descriptions are translation keys."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    CATS = "cats"
    VACUUMS = "vacuums"


@dataclass(frozen=True, slots=True)
class Item:
    """A cat or a vacuum. Its id is saved in profiles and names its scene, so it never changes."""

    id: str
    category: Category
    icon: str
    name: str
    description: str
    price: int


CATS = (
    Item("mochi", Category.CATS, "🐱", "Mochi", "Basic tabby", 0),
    Item("pudding", Category.CATS, "🍮", "Pudding", "Creamy cuddle cat", 30),
    Item("biscuit", Category.CATS, "🍪", "Biscuit", "Tiny adventure cat", 60),
    Item("bluebell", Category.CATS, "🔔", "Bluebell", "Pastel blue kitty", 90),
    Item("cinnamon", Category.CATS, "🍂", "Cinnamon", "Warm cinnamon floof", 120),
    Item("marshmallow", Category.CATS, "☁️", "Marshmallow", "Cloud-soft kitty", 160),
    Item("glimmer", Category.CATS, "🌟", "Glimmer", "Sparkly lucky cat", 220),
)
VACUUMS = (
    Item("bubbles", Category.VACUUMS, "🫧", "Bubbles", "Basic pink vacuum", 0),
    Item("berry_pop", Category.VACUUMS, "🍒", "Berry Pop", "Cherry red upgrade", 30),
    Item("minty", Category.VACUUMS, "🌿", "Minty", "Fresh mint motor", 60),
    Item("sky_zoom", Category.VACUUMS, "💨", "Sky Zoom", "Cloud blue speedster", 90),
    Item("sunbeam", Category.VACUUMS, "☀️", "Sunbeam", "Golden deluxe", 120),
    Item("lavender_luxe", Category.VACUUMS, "💜", "Lavender Luxe", "Purple velvet ride", 160),
    Item("rainbow_rocket", Category.VACUUMS, "🌈", "Rainbow Rocket", "Ultimate cozy cleaner", 220),
)
ITEMS = {item.id: item for item in CATS + VACUUMS}
