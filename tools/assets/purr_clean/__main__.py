"""Writes every model of Purr Clean: python -m tools.assets.purr_clean"""

from tools.assets.kit import MODELS, Node, write_glb
from tools.assets.purr_clean import (
    attic,
    bedroom,
    craft,
    garden,
    house,
    kitchen,
    lounge,
    markers,
    market,
    mess,
    rugs,
    wall_decor,
)
from tools.assets.purr_clean.prefab import write_furniture

for room in (lounge, kitchen, bedroom, craft, attic, market):
    for name, mesh in room.furniture().items():
        write_furniture(name, mesh)

FOLDERS = {
    "house": house.models() | garden.models(),
    "decor": wall_decor.models() | rugs.models(),
    "markers": markers.models(),
    "mess": mess.models(),
}
for folder, models in FOLDERS.items():
    for name, mesh in models.items():
        write_glb(MODELS / f"purr_clean/{folder}/{name}.glb", Node("Mesh", mesh))
