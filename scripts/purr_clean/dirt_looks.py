"""How each kind of dirt looks: the paint on the floor, and the bits that lie in it."""

from dataclasses import dataclass
from enum import IntEnum

from scripts.rules.purr_clean.dirt_kinds import Kind


class Shape(IntEnum):
    """The same numbers stand in bits.gdshader."""

    LUMP = 0
    PAW = 1
    LEAF = 2
    SCRAP = 3


@dataclass(frozen=True, slots=True)
class Bits:
    shape: Shape
    size: float
    per_cell: float
    colors: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Look:
    color: str
    opacity: float
    grain: float = 0.0
    glitter: float = 0.0
    bits: Bits | None = None


def _lumps(size: float, per_cell: float, *colors: str) -> Bits:
    return Bits(Shape.LUMP, size, per_cell, colors)


def _leaves(size: float, per_cell: float, *colors: str) -> Bits:
    return Bits(Shape.LEAF, size, per_cell, colors)


_PARTY = ("ff6f9f", "ffd23f", "52cf85", "4da6f5", "b07df0", "ffffff")

LOOKS = {
    Kind.DUST: Look("9d8f92", 0.66, bits=_lumps(0.12, 0.05, "cfc6d2", "b4a9b6", "c9a57c")),
    Kind.CRUMBS: Look("c9975c", 0.5, 1, bits=_lumps(0.14, 0.9, "e8b566", "c98a45", "8a5a3e")),
    Kind.CONFETTI: Look("e8c2e0", 0.3, 1, bits=Bits(Shape.SCRAP, 0.2, 1.1, _PARTY)),
    Kind.LEAVES: Look("8d9560", 0.3, 1, bits=_leaves(0.5, 0.28, "7cc45a", "f0a040", "e0703c")),
    Kind.PETALS: Look("e8a8c0", 0.35, 1, bits=_leaves(0.3, 0.7, "ff8fb4", "ffc4d8", "fff0f4")),
    Kind.FEATHERS: Look("d8d4ea", 0.35, 1, bits=_leaves(0.5, 0.35, "ffffff", "ece6ff", "d6ecff")),
    Kind.POPCORN: Look("e0c27c", 0.35, 1, bits=_lumps(0.2, 0.55, "fffbe8", "ffeeb0", "ffd978")),
    Kind.PAW_PRINTS: Look("a07c60", 0.3, 1, bits=Bits(Shape.PAW, 0.52, 0, ("63402e",))),
    Kind.FLOUR: Look("fffdf8", 1.0, 0.8, bits=_lumps(0.11, 0.2, "ffffff")),
    Kind.MUD: Look("84583c", 1.0, 0.5, bits=_lumps(0.15, 0.2, "6b452f", "96684a")),
    Kind.SOOT: Look("564c62", 0.95, 1, bits=_lumps(0.13, 0.2, "453c52")),
    Kind.GLITTER: Look("b06ae0", 0.9, 0.8, 1, Bits(Shape.SCRAP, 0.1, 0.5, ("ffe27a", "ffffff"))),
    Kind.SAND: Look("e3b45e", 1.0, 1, bits=_lumps(0.1, 0.2, "f7d68c", "c99a4c")),
    Kind.JUICE: Look("f5507e", 0.95),
    Kind.MILK: Look("f4f6fb", 1.0),
    Kind.PAINT: Look("4a86f0", 1.0),
    Kind.WATER: Look("6cc6ee", 0.88),
    Kind.COCOA: Look("8c5234", 0.98),
    Kind.SNOW: Look("eef6ff", 1.0, 0.6, bits=_lumps(0.2, 0.25, "ffffff", "e2f0ff")),
    Kind.POLLEN: Look("f7cd2e", 0.95, 1, bits=_lumps(0.1, 0.3, "ffe25c", "f5b51e")),
    Kind.JAM: Look("b8305c", 1.0, 0.3, bits=_lumps(0.2, 0.1, "e8456e", "8e1f48")),
    Kind.CLAY: Look("dba67a", 1.0, 0.25),
    Kind.ICE: Look("aee4f8", 1.0),
}

FILMS = {Kind.FLOUR: "b3a39f", Kind.SAND: "b8935e", Kind.SNOW: "93add8", Kind.POLLEN: "aaa662"}
"""A film is duller than a stain of its kind, so that the stains and the clean floor stand out."""
