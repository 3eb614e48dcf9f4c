"""Writes every model of Purr Clean: python -m tools.assets.purr_clean"""

from tools.assets.kit import MODELS, Node, write_glb
from tools.assets.parts import fitted
from tools.assets.purr_clean import (
    animals,
    attic,
    bakery,
    beach,
    bedroom,
    craft,
    garden,
    greenhouse,
    house,
    house_plants,
    household_props,
    keepsakes,
    kitchen,
    lounge,
    markers,
    market,
    mess,
    outing_rooms,
    party_props,
    platforms,
    pushables,
    room_platforms,
    rugs,
    shore,
    souvenirs,
    town,
    twist_pieces,
    wall_decor,
    windows,
)
from tools.assets.purr_clean.prefab import write_platform, write_pushable, write_solid
from tools.assets.purr_clean.surprises import creatures, machines, toys
from tools.assets.purr_clean.surprises.animation import write_surprise

KEEPSAKE_SIZE = 0.65
SOLID_FURNITURE = (
    *(lounge, house_plants, kitchen, bedroom, craft, attic),
    *(market, greenhouse, bakery, beach),
    *(household_props, party_props),
)

for module in SOLID_FURNITURE:
    for name, mesh in module.furniture().items():
        write_solid(name, mesh)
for name, mesh in (platforms.low_pieces() | room_platforms.low_pieces()).items():
    write_platform(name, mesh, "low")
for name, mesh in platforms.ramps().items():
    write_platform(name, mesh, "ramp")
for name, mesh in pushables.furniture().items():
    write_pushable(name, mesh)
for name, surprise in (toys.surprises() | machines.surprises() | creatures.surprises()).items():
    write_surprise(name, surprise)

FOLDERS = {
    "house": house.models()
    | outing_rooms.models()
    | garden.models()
    | town.models()
    | shore.models(),
    "decor": wall_decor.models() | windows.models() | rugs.models(),
    "markers": markers.models() | twist_pieces.models(),
    "mess": mess.models(),
    "runners": animals.runners(),
    "keepsakes": {
        name: fitted(mesh, KEEPSAKE_SIZE).finish("satin")
        for name, mesh in (keepsakes.models() | souvenirs.models()).items()
    },
}
for folder, models in FOLDERS.items():
    for name, mesh in models.items():
        write_glb(MODELS / f"purr_clean/{folder}/{name}.glb", Node("Mesh", mesh))
