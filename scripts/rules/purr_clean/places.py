"""The six places of a lap, in order. Names and greetings are translation keys."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """A room to clean. Its id names its scene, and each kind of mess names a model."""

    id: str
    name: str
    mess: tuple[str, ...]
    greeting: str = "Room {number} is ready — find every little mess!"
    exit_label: str = "Next room ➜"


PLACES = (
    Place(
        "living_room",
        "Living Room",
        ("trash_can", "red_can", "bottle", "paper_ball", "candy", "yarn"),
    ),
    Place(
        "sunny_kitchen",
        "Sunny Kitchen",
        ("trash_can", "red_can", "bottle", "banana_peel", "fish_bone", "apple_core"),
    ),
    Place(
        "dreamy_bedroom",
        "Dreamy Bedroom",
        ("trash_can", "red_can", "bottle", "sock", "dust_bunny", "cookie"),
    ),
    Place(
        "craft_room",
        "Craft Room",
        ("trash_can", "red_can", "bottle", "yarn", "paint_tube", "paper_ball"),
    ),
    Place(
        "cozy_attic",
        "Cozy Attic",
        ("trash_can", "red_can", "bottle", "dust_bunny", "sock", "toy_mouse"),
    ),
    Place(
        "supermarket",
        "Purrmart Supermarket",
        (
            *("trash_can", "red_can", "bottle", "milk_carton"),
            *("banana_peel", "apple_core", "candy", "cookie"),
        ),
        greeting="Welcome to Purrmart Supermarket — tidy up every aisle!",
        exit_label="Back home",
    ),
)
