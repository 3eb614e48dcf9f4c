"""Writes the figures' models and data, and lists each design's faults."""

import argparse
from pathlib import Path

from tools.assets.figures import checks, export, sheet
from tools.assets.figures.catalogue import NAMES, make


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py assets figures", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these figures")
    parser.add_argument("--sheet", type=Path, help="also draw them into this PNG file")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in NAMES]:
        parser.error(f"no figure is called {unknown[0]!r}; there are {', '.join(NAMES)}")
    designs = [make(name) for name in arguments.names or NAMES]
    faulty = False
    for design in designs:
        export.write(design)
        triangles = sum(len(part.mesh.points) for part in design.parts.values())
        covered = sum(bool(design.under(seat)) for seat in design.seats)
        print(f"{design.name}: {len(design.seats)} seats, {covered} covered, {triangles} triangles")
        for fault in checks.faults(design):
            print(f"    {fault}")
            faulty = True
    if arguments.sheet:
        sheet.draw(designs, arguments.sheet)
    raise SystemExit(faulty)


if __name__ == "__main__":
    main()
