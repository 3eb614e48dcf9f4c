"""Writes the settings' models and textures, the watching cat's things, and the endings' models."""

import argparse
from collections.abc import Callable
from functools import partial
from types import ModuleType

from tools.assets.kit import MODELS, Node, write_glb
from tools.assets.settings import reactions, watcher
from tools.assets.settings.endings import airship, moon_stairs
from tools.assets.settings.indoors import (
    boathouse,
    cabin,
    observatory,
    potting_room,
    shed,
    station,
    tin_shop,
    toy_shop,
)
from tools.assets.settings.indoors.room import Room, shadow
from tools.assets.settings.indoors.walls import WALLS
from tools.assets.settings.outdoors import (
    clock_tower,
    fair,
    garden,
    orchard,
    pier,
    snow,
    treehouse,
    yard,
)

_MODELS = MODELS / "settings"
_TEXTURES = MODELS.parent / "textures" / "settings"
_OUTDOORS = garden, pier, orchard, snow, treehouse, clock_tower, yard, fair
_ENDINGS = airship, moon_stairs
_INDOORS = shed, boathouse, potting_room, cabin, tin_shop, toy_shop, station, observatory


def _name(module: ModuleType) -> str:
    return module.__name__.rpartition(".")[2]


def _write_model(name: str, build: Callable[[], list[Node]]) -> None:
    write_glb(_MODELS / f"{name}.glb", *build())


def _write_room(name: str, build: Callable[[], Room]) -> None:
    room = build()
    _write_model(name, room.nodes)
    _TEXTURES.mkdir(exist_ok=True)
    shadow(room.left).save(_TEXTURES / f"{name}_left.png")
    shadow(room.right).save(_TEXTURES / f"{name}_right.png")
    if name in WALLS:
        WALLS[name]().save(_TEXTURES / f"{name}_wall.webp", quality=88)


def _write_watcher() -> None:
    write_glb(_MODELS / "swing.glb", watcher.swing())
    write_glb(_MODELS / "signs.glb", *watcher.signs())
    (_MODELS / "reactions.tres").write_text(reactions.library(), "utf-8")


def main() -> None:
    writers: dict[str, Callable[[], None]] = {"watcher": _write_watcher}
    writers |= {
        _name(each): partial(_write_model, _name(each), each.build) for each in _OUTDOORS + _ENDINGS
    }
    writers |= {_name(each): partial(_write_room, _name(each), each.build) for each in _INDOORS}
    parser = argparse.ArgumentParser(prog="python -m tools.assets.settings", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"only some of {', '.join(writers)}")
    names = parser.parse_args().names or list(writers)
    if unknown := [name for name in names if name not in writers]:
        parser.error(f"there is no {unknown[0]!r}; there are {', '.join(writers)}")
    for name in names:
        writers[name]()


if __name__ == "__main__":
    main()
