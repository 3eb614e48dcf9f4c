"""Where each flat picture of a bolt lies on tokens.svg, for the scenes and for its generator."""

from enum import IntEnum

from scripts.rules.unbolt.parts import Color

CELL = 128
COLUMNS = 6
ROWS = 5


class Style(IntEnum):
    PLAIN = 0
    HIDDEN = 1
    HEAVY = 2
    COVERED = 4


class Mark(IntEnum):
    """The frames that are no bolt."""

    NEXT = 5
    SLOT = 11
    BADGE = 17
    PADLOCK = 18
    KEY = 19
    DOUBLE = 20
    HELD = 21
    HOLDER = 22
    SLEEVE = 23
    EMPTY = 29


def frame_of(color: Color, style: Style = Style.PLAIN) -> int:
    return style * COLUMNS + list(Color).index(color)
