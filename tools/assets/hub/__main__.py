from tools.assets.hub import props, toys
from tools.assets.kit import MODELS, Node, write_glb

_MODELS = {
    "plant": props.plant,
    "unbolt_toy": toys.unbolt,
    "wood_bolts_toy": toys.wood_bolts,
    "purr_clean_toy": toys.purr_clean,
}

for name, build in _MODELS.items():
    write_glb(MODELS / "hub" / f"{name}.glb", Node(name.title().replace("_", ""), build()))
