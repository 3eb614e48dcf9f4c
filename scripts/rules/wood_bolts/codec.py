"""Levels, moves and states as JSON values. Decoding checks everything, and raises FieldError."""

from dataclasses import replace
from typing import Any

from scripts.rules.fields import Field, NewerLevelError
from scripts.rules.wood_bolts.hardware_checks import check_hardware
from scripts.rules.wood_bolts.hardware_codec import (
    FITTINGS,
    encode_fittings,
    encode_marbles_and_magnet,
    read_fittings,
    read_marbles,
)
from scripts.rules.wood_bolts.level import (
    COLORS,
    MAX_COLUMNS,
    MAX_LAYERS,
    MAX_PLANKS,
    MAX_ROWS,
    Difficulty,
    Level,
    Plank,
)
from scripts.rules.wood_bolts.overlap import clears_screw, has_room_for_hole, is_held, overlap
from scripts.rules.wood_bolts.shape import KINDS, Cell
from scripts.rules.wood_bolts.state import Move, Pose, State, hole_set, holes_in

FORMAT = 2
"""The newest format. A level with no hardware is written in format 1, which older games read."""
MAX_SOLUTION = 500
_MAX_HOLES = MAX_COLUMNS * MAX_ROWS
_SCREW = "x"
_HOLE = "o"
_WOOD = "."


def encode_level(level: Level) -> dict[str, Any]:
    marks = {cell: _SCREW if i in level.screws else _HOLE for i, cell in enumerate(level.holes)}
    data: dict[str, Any] = {
        "format": FORMAT if level.has_hardware else 1,
        "name": level.name,
        "board": [
            " ".join(marks.get((x, y), _WOOD) for x in range(level.columns))
            for y in reversed(range(level.rows))
        ],
        "planks": [
            {
                "color": plank.color,
                "layer": plank.layer,
                "shape": plank.kind,
                "points": [list(cell) for cell in plank.points],
                "holes": [list(cell) for cell in plank.holes],
                **encode_fittings(plank),
            }
            for plank in level.planks
            if not plank.is_marble
        ],
        **encode_marbles_and_magnet(level),
        "solution": [[list(level.holes[hole]) for hole in move] for move in level.solution],
    }
    if level.difficulty:
        data["difficulty"] = {
            "random_wins": level.difficulty.random_wins,
            "greedy_wins": level.difficulty.greedy_wins,
        }
    return data


def decode_level(data: object) -> Level:
    level, fields = _read_layout(data, finished=True)
    solution = decode_solution(level, fields["solution"])
    difficulty = None
    if "difficulty" in fields:
        wins = fields["difficulty"].record(("random_wins", "greedy_wins"))
        difficulty = Difficulty(wins["random_wins"].number(0, 1), wins["greedy_wins"].number(0, 1))
    check_hardware(level)
    return replace(level, solution=solution, difficulty=difficulty)


def decode_layout(data: object) -> Level:
    """A file's pieces alone. They may lack screws, and their hardware is not checked."""
    return _read_layout(data, finished=False)[0]


def decode_solution(level: Level, field: Field) -> tuple[Move, ...]:
    return tuple(
        Move(*(_read_hole(end, level.holes) for end in move.items(2, 2)))
        for move in field.items(1, MAX_SOLUTION)
    )


def decode_move(level: Level, data: object) -> Move:
    last = len(level.holes) - 1
    return Move(*(end.integer(0, last) for end in Field(data, "move").items(2, 2)))


def encode_state(state: State) -> dict[str, Any]:
    planks = [pose and [*pose[:4], holes_in(pose.pins)] for pose in state.planks]
    return {"screws": list(state.screws), "planks": planks}


def decode_state(level: Level, data: object) -> State:
    fields = Field(data, "state").record(("screws", "planks"))
    count = len(level.screws)
    last = len(level.holes) - 1
    screws = tuple(screw.integer(0, last) for screw in fields["screws"].items(count, count))
    if len(set(screws)) < count:
        raise fields["screws"].error("has two screws in one hole")
    planks = fields["planks"].items(len(level.planks), len(level.planks))
    return State(screws, tuple(_read_pose(plank, screws) for plank in planks))


def _read_layout(data: object, finished: bool) -> tuple[Level, dict[str, Field]]:
    # The format is read first, because a newer file may have unknown fields.
    version = _read_format(Field(data).member("format", FORMAT))
    required = ["format", "name", "board", "planks"]
    optional = ["difficulty", "marbles", "magnet"] if version > 1 else ["difficulty"]
    (required if finished else optional).append("solution")
    fields = Field(data).record(required, optional)
    columns, rows, marks = _read_board(fields["board"])
    holes = tuple(marks)
    screws = tuple(index for index, cell in enumerate(holes) if marks[cell] == _SCREW)
    screw_cells = [holes[screw] for screw in screws]
    planks: list[Plank] = []
    for field in fields["planks"].items(int(finished), MAX_PLANKS):
        plank = _read_plank(field, columns, rows, version, int(finished))
        _check_start(field, plank, screw_cells, planks, finished)
        planks.append(plank)
    name = fields["name"].text(40)
    if "marbles" in fields:
        planks += read_marbles(fields["marbles"], columns, rows)
    magnet = _read_cell(fields["magnet"], columns, rows) if "magnet" in fields else None
    return Level(name, columns, rows, holes, screws, tuple(planks), magnet=magnet), fields


def _read_format(field: Field) -> int:
    version = field.integer(1, 1_000_000)
    if version > FORMAT:
        raise NewerLevelError(f"{field.path}: is newer than this game, which reads format {FORMAT}")
    return version


def _read_pose(field: Field, screws: tuple[int, ...]) -> Pose | None:
    if field.value is None:
        return None
    x, y, cos, sin, pins = field.items(5, 5)
    holes = [pin.integer(0, _MAX_HOLES) for pin in pins.items(0, len(screws))]
    if not set(holes) <= set(screws):
        raise pins.error("names a hole that has no screw")
    turn = cos.number(-1, 1), sin.number(-1, 1)
    if abs(turn[0] * turn[0] + turn[1] * turn[1] - 1.0) > 1e-3:
        raise field.error("its cosine and sine belong to no angle")
    return Pose(x.number(-500, 500), y.number(-500, 500), *turn, hole_set(holes))


def _read_board(field: Field) -> tuple[int, int, dict[Cell, str]]:
    lines = field.items(1, MAX_ROWS)
    rows = ["".join(line.text(80).lower().split()) for line in lines]
    marks = {}
    for number, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if not 1 <= len(row) <= MAX_COLUMNS:
            raise line.error(f"has {len(row)} columns, and needs 1 to {MAX_COLUMNS}")
        if len(row) != len(rows[0]):
            raise line.error(f"has {len(row)} columns, but the first row has {len(rows[0])}")
        for column, mark in enumerate(row):
            if mark not in (_SCREW, _HOLE, _WOOD):
                raise line.error(f"{mark!r} is none of x (screw), o (empty hole) and . (no hole)")
            if mark != _WOOD:
                marks[column, len(rows) - 1 - number] = mark
    return len(rows[0]), len(rows), marks


def _read_cell(field: Field, columns: int, rows: int) -> Cell:
    x, y = field.items(2, 2)
    return x.integer(0, columns - 1), y.integer(0, rows - 1)


def _read_hole(field: Field, holes: tuple[Cell, ...]) -> int:
    cell = _read_cell(field, MAX_COLUMNS, MAX_ROWS)
    if cell not in holes:
        raise field.error(f"the board has no hole at {list(cell)}")
    return holes.index(cell)


def _read_plank(field: Field, columns: int, rows: int, version: int, fewest_holes: int) -> Plank:
    optional = FITTINGS if version > 1 else ()
    fields = field.record(("color", "layer", "shape", "points", "holes"), optional)
    kind = fields["shape"].choice(KINDS)
    count = 2 if kind == "bar" else 3
    points = tuple(
        _read_cell(point, columns, rows) for point in fields["points"].items(count, count)
    )
    if kind != "bar":
        (ax, ay), (bx, by), (cx, cy) = points
        if len(set(points)) < 3 or (ax - bx) * (cx - bx) + (ay - by) * (cy - by):
            raise fields["points"].error("must make a right angle at the second point")
    listed = fields["holes"].items(fewest_holes, _MAX_HOLES)
    holes = tuple(_read_cell(hole, columns, rows) for hole in listed)
    layer = fields["layer"].integer(0, MAX_LAYERS - 1)
    plank = Plank(fields["color"].choice(COLORS), layer, kind, points, holes)
    for hole, cell in zip(listed, holes, strict=True):
        if not has_room_for_hole(plank, cell):
            raise hole.error(f"{list(cell)} does not lie within the plank")
        if holes.count(cell) > 1:
            raise hole.error(f"{list(cell)} is given twice")
    return read_fittings(plank, fields, columns, rows)


def _check_start(
    field: Field, plank: Plank, screws: list[Cell], earlier: list[Plank], finished: bool
) -> None:
    """A level starts at rest, with nothing inside anything else."""
    for screw in screws:
        if screw not in plank.holes and not clears_screw(plank, screw):
            raise field.error(f"the screw at {list(screw)} goes through solid wood")
    if finished and not is_held(plank, screws):
        raise field.error("needs two screws, or one at its very centre")
    for index, other in enumerate(earlier):
        if other.layer == plank.layer and overlap(plank, other):
            raise field.error(f"overlaps planks[{index}] in layer {plank.layer}")
