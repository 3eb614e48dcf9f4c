"""A level and its solution in few bytes, for a level code. The layout must never change.

It only rearranges a level's file. `codec.decode_level` checks what comes out.
"""

import struct
from collections.abc import Sequence
from typing import Any, Final

from scripts.rules.json_file import Json

_MARKS: Final = ".ox"
_COLORS: Final = ("red", "blue", "green", "white")
_SHAPES: Final = ("bar", "ell", "panel")
_SPRINGS: Final = ("", "clockwise", "anticlockwise")
_POWERS_OF_TEN: Final = (1, 10, 100, 1_000, 10_000, 100_000, 1_000_000)
_DOUBLE: Final = 7  # In place of a count of decimals, it announces a number in eight bytes.
_MAX_VARINT_BYTES: Final = 5


def pack_level(level: Json) -> bytes:
    """Takes a level as `codec.encode_level` writes it. Its name and difficulty are left out."""
    rows = ["".join(row.split()) for row in level["board"]]
    marbles = level.get("marbles", [])
    marks = 0
    for mark in "".join(rows):
        marks = 3 * marks + _MARKS.index(mark)
    data = _pack_cells([[len(rows[0]), len(rows)]])
    data += marks.to_bytes(_board_bytes(len(rows[0]) * len(rows)), "big")
    data += bytes([len(level["planks"]), len(marbles) << 1 | ("magnet" in level)])
    data += b"".join([_pack_plank(plank) for plank in level["planks"]])
    for marble in marbles:
        data += bytes([_COLORS.index(marble["color"])])
        data += _pack_numbers([*marble["at"], *marble["cup"]])
    if "magnet" in level:
        data += _pack_cells([level["magnet"]])
    return data + b"".join([_pack_cells(move) for move in level["solution"]])


def unpack_level(data: bytes) -> Json:
    """The level's file. Raises ValueError."""
    reader = _Reader(data)
    columns, rows = reader.cell()
    number = int.from_bytes(reader.take(_board_bytes(columns * rows)), "big")
    marks: list[str] = []
    for _ in range(columns * rows):
        marks.insert(0, _MARKS[number % 3])
        number //= 3
    board = [" ".join(marks[row * columns : (row + 1) * columns]) for row in range(rows)]
    count = reader.byte()
    extras = reader.byte()
    planks = [_read_plank(reader) for _ in range(count)]
    level: dict[str, Any] = {"format": 2, "name": "", "board": board, "planks": planks}
    if extras >> 1:
        level["marbles"] = [
            {"color": _entry(_COLORS, reader.byte()), "at": reader.pair(), "cup": reader.pair()}
            for _ in range(extras >> 1)
        ]
    if extras & 1:
        level["magnet"] = reader.cell()
    level["solution"] = []
    while not reader.is_done:
        level["solution"].append([reader.cell(), reader.cell()])
    return level


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._place = 0

    @property
    def is_done(self) -> bool:
        return self._place == len(self._data)

    def take(self, count: int) -> bytes:
        if self._place + count > len(self._data):
            raise ValueError("code: the level ends too soon")
        self._place += count
        return self._data[self._place - count : self._place]

    def byte(self) -> int:
        return self.take(1)[0]

    def cell(self) -> list[int]:
        return list(divmod(self.byte(), 16))

    def pair(self) -> list[float]:
        return [self._number(), self._number()]

    def _number(self) -> float:
        packed = self._varint()
        decimals = packed & 7
        if decimals == _DOUBLE:
            return float(struct.unpack(">d", self.take(8))[0])
        size = float((packed >> 4) / _POWERS_OF_TEN[decimals])
        return -size if packed & 8 else size

    def _varint(self) -> int:
        value = 0
        for place in range(_MAX_VARINT_BYTES):
            byte = self.byte()
            value |= (byte & 127) << 7 * place
            if byte < 128:
                return value
        raise ValueError("code: a number is too long")


def _board_bytes(cells: int) -> int:
    """A byte has room for five marks."""
    return (cells + 4) // 5


def _pack_cells(cells: Sequence[Sequence[int]]) -> bytes:
    return bytes([cell[0] << 4 | cell[1] for cell in cells])


def _pack_plank(plank: Json) -> bytes:
    """Most planks have a hole at each end and no other, which takes no byte to say."""
    points = plank["points"]
    holes = [] if plank["holes"] == [points[0], points[-1]] else plank["holes"]
    fittings = _SPRINGS.index(plank.get("spring", "")) << 2
    fittings |= bool(plank.get("iron")) << 1 | ("pocket" in plank)
    looks = _COLORS.index(plank["color"]) << 6 | _SHAPES.index(plank["shape"]) << 4
    data = bytes([looks | plank["layer"] << 1 | bool(fittings), len(holes)])
    data += _pack_cells([*points, *holes])
    if fittings:
        data += bytes([fittings])
    if "pocket" in plank:
        data += _pack_numbers([*plank["pocket"]["at"], *plank["pocket"]["turn"]])
    return data


def _read_plank(reader: _Reader) -> Json:
    looks = reader.byte()
    count = reader.byte()
    shape = _entry(_SHAPES, looks >> 4 & 3)
    points = [reader.cell() for _ in range(2 if shape == "bar" else 3)]
    plank: dict[str, Any] = {
        "color": _COLORS[looks >> 6],
        "layer": looks >> 1 & 7,
        "shape": shape,
        "points": points,
        "holes": [reader.cell() for _ in range(count)] or [points[0], points[-1]],
    }
    fittings = reader.byte() if looks & 1 else 0
    if fittings & 1:
        plank["pocket"] = {"at": reader.pair(), "turn": reader.pair()}
    if fittings & 2:
        plank["iron"] = True
    if fittings >> 2:
        plank["spring"] = _entry(_SPRINGS, fittings >> 2)
    return plank


def _pack_numbers(numbers: Sequence[float]) -> bytes:
    return b"".join([_pack_number(float(number)) for number in numbers])


def _pack_number(number: float) -> bytes:
    """It comes back exactly, since the physics would make much of a small difference."""
    for decimals in range(_DOUBLE):
        digits = round(abs(number) * _POWERS_OF_TEN[decimals])
        if digits / _POWERS_OF_TEN[decimals] == abs(number):
            return _pack_varint(digits << 4 | (number < 0) << 3 | decimals)
    return bytes([_DOUBLE]) + struct.pack(">d", number)


def _pack_varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _pack_varint(value >> 7)


def _entry(table: Sequence[str], index: int) -> str:
    if index >= len(table):
        raise ValueError("code: it names a part that does not exist")
    return table[index]
