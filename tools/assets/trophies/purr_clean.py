"""The trophy of a Purr Clean job: something from its story, on a tile of its place's floor."""

from collections.abc import Callable

from scripts.rules.purr_clean.job import Job
from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.parts import fitted
from tools.assets.purr_clean import (
    animals,
    attic,
    craft,
    keepsakes,
    knickknacks,
    mess,
    party_props,
    pastries,
    pushables,
    souvenirs,
)
from tools.assets.trophies.simplify import simplified, without_back

_TRIANGLES = 620
_FLOORS = {
    "living_room": "wood_light",
    "sunny_kitchen": "butter",
    "dreamy_bedroom": "lavender",
    "craft_room": "mint",
    "cozy_attic": "wood_dark",
    "supermarket": "steel_light",
    "greenhouse": "grass",
    "bakery": "peach",
    "beach_hut": "sky",
}
_PROPS: dict[str, Callable[[], Mesh]] = {
    "birthday": party_props.balloons,
    "flour_kitten": animals.kitten,
    "bath_day": animals.duck,
    "glitter": souvenirs.gold_star,
    "pillow_fight": pushables.cushion,
    "blackout": lambda: knickknacks.table_lamp("navy"),
    "talent_show": lambda: attic.furniture()["gramophone"],
    "pollen": lambda: knickknacks.blossom(1, "yellow", "bark", 9),
    "masterpiece": lambda: craft.furniture()["easel"],
    "repotting": pushables.flower_pot,
    "sleeping_dog": animals.sleeping_dog,
    "movie_night": party_props.popcorn_cart,
    "aisle_three": mess.milk_carton,
    "pancakes": keepsakes.tiny_teapot,
    "sea_breeze": animals.crab,
    "block_city": party_props.block_wall,
    "autumn": pushables.pumpkin,
    "delivery": pushables.carton,
    "bakery_dawn": pastries.croissant,
    "midnight_feast": animals.mouse,
    "high_tide": party_props.sandcastle,
    "chimney": pushables.gift,
    "snow_day": keepsakes.snow_globe,
    "thank_you": souvenirs.cupcake_candle,
}


def trophy(job: Job) -> Mesh:
    if job.id not in _PROPS:
        raise ValueError(f"the job {job.id!r} needs a prop for its trophy")
    tile = kit.prism(kit.rectangle(1, 0.8, 0.15, 1), 0.1, _FLOORS[job.place], 0).grounded()
    prop = simplified([fitted(_PROPS[job.id](), 0.9)], _TRIANGLES)
    return without_back(tile) + prop.move(y=0.1)
