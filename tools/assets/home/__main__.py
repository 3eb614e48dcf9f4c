"""Writes the home's models and pictures: python3 run.py assets home [ID…]"""

import sys
from collections.abc import Callable
from functools import partial

from scripts.rules.home.characters import CHARACTERS
from scripts.rules.home.pieces import PIECES, Kind
from scripts.rules.home.visitors_table import VISITORS
from tools.assets.home import portrait
from tools.assets.home.cats.export import write_cat, write_motions
from tools.assets.home.pieces.export import write_piece
from tools.assets.home.spaces.export import INTERIORS, write_outside, write_space
from tools.assets.purr_clean import keepsakes, souvenirs


def draw_keepsakes() -> None:
    for name, mesh in (keepsakes.models() | souvenirs.models()).items():
        portrait.save(portrait.draw(mesh, 128, 22, 18), f"keepsakes/{name}")


def main(wanted: list[str]) -> None:
    jobs: dict[str, Callable[[], None]] = {
        "outside": write_outside,
        "motions": write_motions,
        "keepsakes": draw_keepsakes,
    }
    jobs |= {name: partial(write_space, name) for name in INTERIORS}
    jobs |= {name: partial(write_cat, name) for name in (*CHARACTERS, *VISITORS)}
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
