"""Bakes levels of Wood Bolts from drawings.txt and blueprints.toml into assets/levels."""

import argparse
import sys
from pathlib import Path

from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator_v1.sketch import SketchError
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.level_file import level_path, write_level
from tools.levels.wood_bolts.baker import bake
from tools.levels.wood_bolts.blueprints import read_blueprints
from tools.levels.wood_bolts.campaign import PROJECT
from tools.levels.wood_bolts.drawings import read_drawings
from tools.levels.wood_bolts.proving import prove
from tools.levels.wood_bolts.shortest import THOUGHTFUL, extra_moves


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m tools.levels.wood_bolts", description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="the levels; all if none is given")
    parser.add_argument("--project", type=Path, default=PROJECT)
    options = parser.parse_args()
    sketches = read_drawings()
    blueprints = read_blueprints()
    every = range(1, len(sketches) + len(blueprints) + 1)
    if unknown := [number for number in options.numbers if number not in every]:
        parser.error(f"there is no drawing or blueprint {unknown[0]}: the last is {every[-1]}")
    print("level            planks holes free par extra  random greedy hasty hints")
    extras = []
    for number in options.numbers or every:
        if number <= len(sketches):
            baked = bake(sketches[number - 1], number)
            level = baked.level
            trials = f"{baked.hasty_wins:6.0%}{baked.hints_answered:6.0%}"
        else:
            level = prove(blueprints[number - len(sketches) - 1])
            trials = ""
        (options.project / level_path(number)).write_bytes(write_level(level).encode())
        extras.append(extra_moves(Board(level), level.solution))
        print(_describe(number, level, extras[-1]) + trials, flush=True)
    thoughtful = sum(extra >= THOUGHTFUL for extra in extras)
    print(
        f"{thoughtful} of {len(extras)} take {THOUGHTFUL} or more moves beyond one for each screw"
    )


def _describe(number: int, level: Level, extra: int) -> str:
    wins = level.difficulty
    assert wins is not None
    return (
        f"{number:3} {level.name:13}{len(level.planks):6}{len(level.holes):6}"
        f"{len(level.holes) - len(level.screws):5}{level.par:4}{extra:6}"
        f"{wins.random_wins:8.1%}{wins.greedy_wins:7.1%}"
    )


try:
    main()
except SketchError as error:
    sys.exit(f"error: {error}")
