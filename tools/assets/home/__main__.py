"""Writes the home's models and pictures: python3 run.py assets home [ID…]"""

import sys
from collections.abc import Callable
from functools import partial

from scripts.rules.home.pieces import PIECES, Kind
from tools.assets.home.pieces.export import write_piece
from tools.assets.home.spaces.export import INTERIORS, write_outside, write_space


def main(wanted: list[str]) -> None:
    jobs: dict[str, Callable[[], None]] = {"outside": write_outside}
    jobs |= {name: partial(write_space, name) for name in INTERIORS}
    jobs |= {
        name: partial(write_piece, piece)
        for name, piece in PIECES.items()
        if piece.kind is not Kind.PAINT
    }
    if unknown := [name for name in wanted if name not in jobs]:
        sys.exit(f"error: the home has no {unknown[0]!r}; choose from {', '.join(jobs)}")
    for name in wanted or jobs:
        jobs[name]()


main(sys.argv[1:])
