"""Bakes levels of Wood Bolts from drawings.txt into assets/levels/wood_bolts."""

import argparse
import sys
from pathlib import Path

from scripts.rules.wood_bolts.generator_v1.sketch import SketchError
from scripts.rules.wood_bolts.level_file import level_path, write_level
from tools.levels.wood_bolts.baker import bake
from tools.levels.wood_bolts.campaign import PROJECT
from tools.levels.wood_bolts.drawings import read_drawings


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m tools.levels.wood_bolts", description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="the levels; all if none is given")
    parser.add_argument("--project", type=Path, default=PROJECT)
    options = parser.parse_args()
    sketches = read_drawings()
    every = range(1, len(sketches) + 1)
    if unknown := [number for number in options.numbers if number not in every]:
        parser.error(f"there is no drawing {unknown[0]}: drawings.txt has {len(sketches)}")
    print("level          planks holes free par  random greedy hasty hints")
    for number in options.numbers or every:
        baked = bake(sketches[number - 1], number)
        level = baked.level
        wins = baked.level.difficulty
        assert wins is not None
        (options.project / level_path(number)).write_bytes(write_level(level).encode())
        print(
            f"{number:2} {level.name:12}{len(level.planks):6}{len(level.holes):6}"
            f"{len(level.holes) - len(level.screws):5}{level.par:4}{wins.random_wins:8.1%}"
            f"{wins.greedy_wins:7.1%}{baked.hasty_wins:6.0%}{baked.hints_answered:6.0%}",
            flush=True,
        )


try:
    main()
except SketchError as error:
    sys.exit(f"error: {error}")
