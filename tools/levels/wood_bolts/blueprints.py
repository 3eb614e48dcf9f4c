"""Reads the blueprints of the levels with hardware, in which every hole is given."""

import re
import tomllib
from dataclasses import dataclass, replace
from math import cos, radians, sin
from pathlib import Path

from scripts.rules.wood_bolts.generator_v1.sketch import SketchError
from scripts.rules.wood_bolts.level import (
    ANTICLOCKWISE,
    CLOCKWISE,
    COLORS,
    Home,
    Level,
    Plank,
    make_marble,
)
from scripts.rules.wood_bolts.overlap import clears_screw, overlap
from scripts.rules.wood_bolts.physics.hardware_world import HardwareWorld
from scripts.rules.wood_bolts.screws import start_state
from scripts.rules.wood_bolts.shape import Cell
from scripts.rules.wood_bolts.state import LOST, hole_set
from tools.levels.wood_bolts.drawings import parse_cells, parse_stroke

BLUEPRINTS = Path(__file__).with_name("blueprints.toml")

_OPTION = re.compile(r" (iron|cw|acw|layer|pocket)\b")
_MARBLE = re.compile(r"([rbgw]) marble (\S+) (\S+) cup (\S+) (\S+)")


@dataclass(frozen=True)
class Blueprint:
    name: str
    idea: str
    size: tuple[int, int]
    pieces: str
    holes: str = ""
    pegs: str = ""
    magnet: str = ""
    bored: str = ""


def read_blueprints(path: Path = BLUEPRINTS) -> list[Blueprint]:
    entries = tomllib.loads(path.read_text(encoding="utf-8-sig"))["level"]
    return [Blueprint(**entry) for entry in entries]


def build(blueprint: Blueprint) -> Level:
    """The level, unchecked and without a solution."""
    texts = [" ".join(text.lower().split()) for text in blueprint.pieces.split(",")]
    marbles = [match for text in texts if (match := _MARBLE.fullmatch(text))]
    planks: list[Plank] = []
    screws = set(parse_cells(blueprint.pegs))
    bored = set(parse_cells(blueprint.bored))
    empty = bored | set(parse_cells(blueprint.holes))
    for text in texts:
        if not _MARBLE.fullmatch(text):
            _add_planks(blueprint, text, planks, screws)
    holes = tuple(sorted(screws | empty, key=lambda cell: (-cell[1], cell[0])))
    level = Level(
        blueprint.name,
        *blueprint.size,
        holes,
        tuple(index for index, cell in enumerate(holes) if cell in screws),
        tuple(_bore(plank, screws | bored) for plank in planks),
        magnet=next(iter(parse_cells(blueprint.magnet)), None),
    )
    for match in marbles:
        level = _add_marble(level, match)
    return level


def _add_planks(blueprint: Blueprint, text: str, planks: list[Plank], screws: set[Cell]) -> None:
    stroke, *words = _OPTION.split(text)
    options = dict(zip(words[::2], words[1::2], strict=True))
    plank, mirrored = parse_stroke(blueprint.name, stroke)
    pins = plank.holes or (plank.points[0], plank.points[-1])
    plank = replace(
        plank,
        holes=pins,
        iron="iron" in options,
        spring=CLOCKWISE if "cw" in options else ANTICLOCKWISE if "acw" in options else 0,
    )
    if "pocket" in options:
        plank = replace(plank, home=_read_pocket(options["pocket"]))
    last = blueprint.size[0] - 1
    screws.update(pins)
    added = [plank]
    if mirrored:
        screws.update((last - x, y) for x, y in pins)
        added.append(mirror_plank(plank, last))
    for each in added:
        below = [other.layer for other in planks if overlap(each, other)]
        layer = int(options.get("layer", max(below, default=-1) + 1))
        planks.append(replace(each, layer=layer))


def mirror_plank(plank: Plank, last_column: int) -> Plank:
    home, at = plank.home, plank.at
    return replace(
        plank,
        points=tuple((last_column - x, y) for x, y in plank.points),
        holes=tuple((last_column - x, y) for x, y in plank.holes),
        home=home and Home(last_column - home.x, home.y, home.cos, -home.sin),
        spring=-plank.spring,
        at=at and (last_column - at[0], at[1]),
    )


def _bore(plank: Plank, cells: set[Cell]) -> Plank:
    """A screw or a bored hole goes through every plank that lies over it."""
    through = {cell for cell in cells if not clears_screw(plank, cell)}
    return replace(plank, holes=tuple(sorted({*plank.holes, *through})))


def _read_pocket(text: str) -> Home:
    x, y, degrees = map(float, text.split())
    turn = radians(degrees)
    return Home(x, y, round(cos(turn), 4) + 0.0, round(sin(turn), 4) + 0.0)


def _add_marble(level: Level, match: re.Match[str]) -> Level:
    """The marble starts where it comes to rest."""
    color = next(color for color in COLORS if color[0] == match[1])
    x, y, cup_x, cup_y = map(float, match.groups()[1:])
    index = len(level.planks)
    dropped = replace(level, planks=(*level.planks, make_marble(color, (x, y), (-9.0, -9.0))))
    poses = start_state(dropped).planks
    world = HardwareWorld(dropped, poses, hole_set(level.screws), range(index + 1), [index])
    while world.awake:
        world.step()
    pose = dict(world.changes()).get(index, poses[index])
    if pose is None or pose == LOST:
        raise SketchError(f"the {color} marble has nothing to rest on")
    marble = make_marble(color, (round(pose.x, 3), round(pose.y, 3)), (cup_x, cup_y))
    return replace(level, planks=(*level.planks, marble))
