"""python3 -m tools.levels.unbolt {bake,prove,report} [NUMBER ...]"""

import argparse
import sys
from pathlib import Path

from scripts.rules.unbolt.generator_v1.search import greedy_changes
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.level_file import level_path, read_level
from tools.levels.unbolt.baker import bake, level_text, prove
from tools.levels.unbolt.designs import read_designs
from tools.levels.unbolt.mechanisms import bake_mechanism, careless_shares, read_mechanism_designs
from tools.setup.paths import ROOT

_COMMANDS = {
    "bake": "write the levels that designs.txt and mechanisms.txt describe",
    "prove": "check level files, and write their solutions into them",
    "report": "print the levels' figures",
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.levels.unbolt")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose)
        command.add_argument("numbers", nargs="*", type=int, help="all, if none is given")
    arguments = parser.parse_args()
    present = sorted(int(path.stem) for path in _path(1).parent.glob("[0-9]*.json"))
    every = [*read_designs(), *read_mechanism_designs()] if arguments.command == "bake" else present
    print("level  bolts  straps  sleeves  padlocks  par  careless play")
    try:
        for number in arguments.numbers or every:
            _report(number, _run(arguments.command, number))
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _run(command: str, number: int) -> Level:
    path = _path(number)
    if command == "report":
        return read_level(path.read_bytes(), path.name)
    if command == "prove":
        level = prove(read_level(path.read_bytes(), path.name, proven=False))
    elif design := read_designs().get(number):
        level = bake(number, design)
    elif mechanism := read_mechanism_designs().get(number):
        level = bake_mechanism(mechanism)
    else:
        raise ValueError(f"neither designs.txt nor mechanisms.txt has a level {number}")
    text = level_text(level)
    read_level(text.encode(), path.name)
    path.write_text(text, "utf-8", newline="\n")
    return level


def _report(number: int, level: Level) -> None:
    obstacles = f"{len(level.straps):6}  {len(level.sleeves):7}  {len(level.padlocks):8}"
    if level.has_mechanism:
        careless = "{}% at par, {}% stuck".format(*careless_shares(level))
    else:
        careless = f"{greedy_changes(level)} changes"
    changes = f"{level.par:3}  {careless}"
    print(f"{number:5}  {len(level.colors):5}  {obstacles}  {changes}", flush=True)


def _path(number: int) -> Path:
    return ROOT / level_path(number)


if __name__ == "__main__":
    sys.exit(main())
