"""The six places of a lap, in order."""

from dataclasses import dataclass

from scripts.rules.text import translatable as _

_GREETING = _("Room {number} is ready — find every little mess!")
_EXIT_LABEL = _("Next room ➜")


@dataclass(frozen=True, slots=True)
class Place:
    """A room to clean. Its id names its scene, and each kind of mess names a model."""

    id: str
    name: str
    mess: tuple[str, ...]
    greeting: str = _GREETING
    exit_label: str = _EXIT_LABEL


PLACES = (
    Place(
        "living_room",
        _("Living Room"),
        ("trash_can", "red_can", "bottle", "paper_ball", "candy", "yarn"),
    ),
    Place(
        "sunny_kitchen",
        _("Sunny Kitchen"),
        ("trash_can", "red_can", "bottle", "banana_peel", "fish_bone", "apple_core"),
    ),
    Place(
        "dreamy_bedroom",
        _("Dreamy Bedroom"),
        ("trash_can", "red_can", "bottle", "sock", "dust_bunny", "cookie"),
    ),
    Place(
        "craft_room",
        _("Craft Room"),
        ("trash_can", "red_can", "bottle", "yarn", "paint_tube", "paper_ball"),
    ),
    Place(
        "cozy_attic",
        _("Cozy Attic"),
        ("trash_can", "red_can", "bottle", "dust_bunny", "sock", "toy_mouse"),
    ),
    Place(
        "supermarket",
        _("Purrmart Supermarket"),
        (
            *("trash_can", "red_can", "bottle", "milk_carton"),
            *("banana_peel", "apple_core", "candy", "cookie"),
        ),
        greeting=_("Welcome to Purrmart Supermarket — tidy up every aisle!"),
        exit_label=_("Back home"),
    ),
)
