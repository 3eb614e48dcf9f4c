"""A proved level as a few dozen bytes, for share codes. Released codes depend on every detail.

A figure is given by its name. Each other value is one digit of a single large number, in a base
of its own, so that no bit is wasted. The tables may grow at their ends, up to their bases.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from scripts.rules.json_file import Json
from scripts.rules.unbolt._stack_codec import COLUMNS, MAX_PLATES
from scripts.rules.unbolt.codec import decode_level, encode_level
from scripts.rules.unbolt.level import Level, Plate, Strap
from scripts.rules.unbolt.maker.shelf import Shelf
from scripts.rules.unbolt.parts import Color, Paint, Project, Shape, Topper

T = TypeVar("T")

_COLOR_NAMES = "red blue green yellow purple"
_COLORS = [Color(name) for name in _COLOR_NAMES.split()]
_SHAPE_NAMES = "hexagon round octagon square pentagon gear flower"
_SHAPES = [Shape(name) for name in _SHAPE_NAMES.split()]
_PAINT_NAMES = "pine oak walnut cream rose mint sky lilac"
_PAINTS = [Paint(name) for name in _PAINT_NAMES.split()]
_TOPPER_NAMES = "knob star cherry roof rocket cat flag crown sprout mushroom propeller bird"
_TOPPERS = [Topper(name) for name in _TOPPER_NAMES.split()]
_PROJECT_NAMES = "fish boat mouse car butterfly robot flower plane snail rocket crown"
_PROJECTS = [Project(name) for name in _PROJECT_NAMES.split()]
_COLOR_BASE = 8
_LOOK_BASE = 32
_COUNT_BASE = 64
_RADIUS_BASE = 2000
"""A radius is kept to a thousandth."""
_MAX_BYTES = 256

_BARE = 0
_SLEEVE = 1
_PADLOCK = 2
_FIRST_STRAP = 3
_OBSTACLE_BASE = 8


class _Writer:
    def __init__(self) -> None:
        self._number = 0
        self._place = 1

    def put(self, digit: int, base: int) -> None:
        self._number += digit * self._place
        self._place *= base

    def finish(self) -> bytes:
        """A leading 1 marks the end, so that a cut or lengthened number is noticed."""
        number = self._number + self._place
        return number.to_bytes((number.bit_length() + 7) // 8, "little")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._number = int.from_bytes(data, "little")

    def take(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        if not self._number:
            raise ValueError("the level is cut off")
        return digit

    def pick(self, table: Sequence[T], base: int) -> T:
        digit = self.take(base)
        if digit >= len(table):
            raise ValueError("the level has a part that this release of the game does not know")
        return table[digit]

    def finish(self) -> None:
        if self._number != 1:
            raise ValueError("something follows the end of the level")


def pack_level(level: Level) -> bytes:
    """The level's name is left out."""
    out = _Writer()
    if level.figure:
        colors = list(level.seated)
    else:
        colors = [color for plate in level.plates for color in plate.bolts]
        out.put(len(level.plates) - 1, 8)
        out.put(level.columns - 1, 8)
        out.put(_TOPPERS.index(level.topper), _LOOK_BASE)
        out.put(level.twist + 15, 31)
        for plate in level.plates:
            out.put(round(plate.radius * 1000), _RADIUS_BASE)
            out.put(_SHAPES.index(plate.shape), _LOOK_BASE)
            out.put(_PAINTS.index(plate.paint), _LOOK_BASE)
    for color in colors:
        out.put(0 if color is None else _COLORS.index(color) + 1, _COLOR_BASE)
    bolts = list(level.colors)
    for bolt in bolts:
        out.put(_obstacle_on(level, bolt), _OBSTACLE_BASE)
        out.put(int(bolt in level.heavy), 2)
    out.put(0 if level.key is None else bolts.index(level.key) + 1, _COUNT_BASE)
    out.put(level.dish, 8)
    if level.dish:
        out.put(_PROJECTS.index(level.project), _LOOK_BASE)
    for color in level.order:
        out.put(_COLORS.index(color), _COLOR_BASE)
    for bolt in level.moves:
        out.put(bolts.index(bolt), len(bolts))
    if not level.moves:
        out.put(len(level.solution), _COUNT_BASE)
        for color in level.solution:
            out.put(_COLORS.index(color), _COLOR_BASE)
    name = level.figure.name.encode() if level.figure else b""
    return bytes([len(name)]) + name + out.finish()


def unpack_level(data: bytes, shelf: Shelf) -> Json:
    """The level's file, whose solution has been replayed. It raises only ValueError."""
    if not 2 <= len(data) <= _MAX_BYTES or not data[-1]:
        raise ValueError("the level is cut off, or something follows its end")
    digits = _Reader(data[1 + data[0] :])
    if name := data[1 : 1 + data[0]].decode("ascii", "replace"):
        figure = shelf.figure(name)
        level = Level((), figure=figure, seated=_read_colors(digits, len(figure.seats)))
    else:
        level = _read_stack(digits)
    level = _read_hardware(digits, level)
    bolts = list(level.colors)
    if dish := digits.take(8):
        project = digits.pick(_PROJECTS, _LOOK_BASE)
        order = tuple(digits.pick(_COLORS, _COLOR_BASE) for _bolt in bolts)
        level = replace(level, dish=dish, project=project, order=order)
    if level.has_mechanism:
        level = replace(level, moves=tuple(digits.pick(bolts, len(bolts)) for _bolt in bolts))
    else:
        turns = range(digits.take(_COUNT_BASE))
        level = replace(level, solution=tuple(digits.pick(_COLORS, _COLOR_BASE) for _turn in turns))
    digits.finish()
    if level.plates and (len(level.plates) > MAX_PLATES or level.columns > len(COLUMNS)):
        raise ValueError("the stack is larger than this release of the game can build")
    return encode_level(decode_level(encode_level(level)))


def _holds(level: Level, bolt: int) -> list[tuple[int, ...]]:
    """Every hold that a strap could have, whether or not those seats have bolts."""
    if level.figure:
        return []
    left = level.beside(bolt, -1)
    right = level.beside(bolt, 1)
    both = min(left, right), max(left, right)
    return [(bolt + level.columns,), (bolt - level.columns,), (left,), (right,), both]


def _obstacle_on(level: Level, bolt: int) -> int:
    for strap in level.straps:
        if strap.covers == bolt:
            return _FIRST_STRAP + _holds(level, bolt).index(strap.bolts)
    return _SLEEVE if bolt in level.sleeves else _PADLOCK if bolt in level.padlocks else _BARE


def _read_colors(digits: _Reader, count: int) -> tuple[Color | None, ...]:
    table: list[Color | None] = [None, *_COLORS]
    return tuple(digits.pick(table, _COLOR_BASE) for _seat in range(count))


def _read_stack(digits: _Reader) -> Level:
    count = digits.take(8) + 1
    columns = digits.take(8) + 1
    topper = digits.pick(_TOPPERS, _LOOK_BASE)
    twist = digits.take(31) - 15
    plates: list[Plate] = []
    for _plate in range(count):
        radius = digits.take(_RADIUS_BASE) / 1000
        shape = digits.pick(_SHAPES, _LOOK_BASE)
        plates.append(Plate(radius, (), shape, digits.pick(_PAINTS, _LOOK_BASE)))
    plates = [replace(plate, bolts=_read_colors(digits, columns)) for plate in plates]
    return Level(tuple(plates), topper=topper, twist=twist)


def _read_hardware(digits: _Reader, level: Level) -> Level:
    straps: list[Strap] = []
    sleeves: list[int] = []
    padlocks: list[int] = []
    heavy: list[int] = []
    for bolt in level.colors:
        holds = _holds(level, bolt)
        obstacle = digits.pick(range(_FIRST_STRAP + len(holds)), _OBSTACLE_BASE)
        if obstacle >= _FIRST_STRAP:
            straps.append(Strap(holds[obstacle - _FIRST_STRAP], bolt))
        elif obstacle != _BARE:
            (sleeves if obstacle == _SLEEVE else padlocks).append(bolt)
        if digits.take(2):
            heavy.append(bolt)
    keys: list[int | None] = [None, *level.colors]
    return replace(
        level,
        straps=tuple(straps),
        sleeves=tuple(sleeves),
        padlocks=tuple(padlocks),
        heavy=tuple(heavy),
        key=digits.pick(keys, _COUNT_BASE),
    )
