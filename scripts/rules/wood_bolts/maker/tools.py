"""The maker's tools, and the edit that a tap or a stroke with each of them means."""

from scripts.rules.maker.tools import Brush, Choice, Dial, Tool
from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.level import ANTICLOCKWISE, CLOCKWISE, Level
from scripts.rules.wood_bolts.maker.draft import owner_at, piece_at, screw_cells
from scripts.rules.wood_bolts.maker.edits import (
    Bore,
    Draw,
    Drill,
    Lift,
    MoveMagnet,
    Paint,
    PlainEdit,
    Remove,
    Resize,
    SetIron,
    SetPocket,
    SetSpring,
)
from scripts.rules.wood_bolts.shape import Cell, Point

COLOR = Dial(
    "color",
    _("Colour"),
    (
        Choice("red", _("Red"), color="#e85a50"),
        Choice("blue", _("Blue"), color="#4c9be6"),
        Choice("green", _("Green"), color="#5cbe6b"),
        Choice("white", _("White"), color="#f3ede4"),
    ),
)
SHAPE = Dial(
    "shape",
    _("Shape"),
    (
        Choice("bar", _("Bar"), icon="tool_plank"),
        Choice("ell", _("Corner"), icon="tool_ell"),
        Choice("panel", _("Panel"), icon="tool_panel"),
    ),
)
_DEPTH = Dial(
    "depth", _("Depth"), (Choice("open", _("Through planks")), Choice("hidden", _("Under planks")))
)
_WAY = Dial("way", _("Layer"), (Choice("up", _("Raise")), Choice("down", _("Lower"))))
_SIZE = Dial("size", _("Board"), (Choice("up", _("Add a row")), Choice("down", _("Remove a row"))))

PLANK = Tool(
    "plank",
    _("Plank"),
    "tool_plank",
    _("Drag from one dot to another to lay a plank."),
    (COLOR, SHAPE),
)
SCREW = Tool(
    "screw", _("Screw"), "tool_screw", _("Tap a dot to put a screw in, or to take it out.")
)
DRILL = Tool(
    "drill",
    _("Hole"),
    "tool_drill",
    _("Tap a dot to drill an empty hole, or to plug it."),
    (_DEPTH,),
)
ERASE = Tool("erase", _("Erase"), "tool_erase", _("Tap anything to take it away."))
PAINT = Tool("paint", _("Paint"), "tool_paint", _("Tap a plank to paint it."), (COLOR,))
LAYER = Tool(
    "layer",
    _("Layer"),
    "tool_layers",
    _("Tap a plank. Those in one layer bump into each other."),
    (_WAY,),
)
PLATE = Tool(
    "plate",
    _("Plate"),
    "tool_pocket",
    _("Tap a plank to give it a pocket. Tap again for the next place."),
)
MARBLE = Tool(
    "marble",
    _("Marble"),
    "tool_marble",
    _("Tap above a plank for a marble, and then tap its cup's place."),
)
MAGNET = Tool(
    "magnet",
    _("Magnet"),
    "tool_magnet",
    _("Tap a plank to make it iron, or the board to move the magnet."),
)
SPRING = Tool(
    "spring",
    _("Spring"),
    "tool_spring",
    _("Tap a bar to give it a spring. Tap again to reverse it."),
)
BOARD = Tool(
    "board",
    _("Board"),
    "tool_board",
    _("Tap the upper or the lower half to change that end."),
    (_SIZE,),
)
TOOLS = (PLANK, SCREW, DRILL, ERASE, PAINT, LAYER, PLATE, MARBLE, MAGNET, SPRING, BOARD)

_NEXT_SPRING = {0: CLOCKWISE, CLOCKWISE: ANTICLOCKWISE, ANTICLOCKWISE: 0}


def nearest_cell(draft: Level, point: Point) -> Cell:
    x = min(max(round(point[0]), 0), draft.columns - 1)
    return x, min(max(round(point[1]), 0), draft.rows - 1)


def nearest_half(draft: Level, point: Point) -> Point:
    """Marbles and cups may also lie half-way between the dots."""
    x = min(max(round(2 * point[0]) / 2, 0.0), draft.columns - 1.0)
    return x, min(max(round(2 * point[1]) / 2, 0.0), draft.rows - 1.0)


def stroke_edit(brush: Brush, start: Cell, end: Cell, across_first: bool) -> Draw:
    """A stroke in a straight row or column makes a bar, whatever the shape's dial says."""
    kind = brush.choice(SHAPE)
    color = brush.choice(COLOR)
    if kind == "bar" or start[0] == end[0] or start[1] == end[1]:
        return Draw("bar", (start, end), color)
    corner = (end[0], start[1]) if across_first else (start[0], end[1])
    return Draw(kind, (start, corner, end), color)


def tap_edit(draft: Level, brush: Brush, point: Point) -> PlainEdit | None:
    """For the tools that need one tap and no search. It is None if nothing is there to work on."""
    tool = brush.tool
    cell = nearest_cell(draft, point)
    piece = piece_at(draft, point)
    if tool == SCREW:
        return Drill(cell, Bore.OPEN if cell in screw_cells(draft) else Bore.SCREW)
    if tool == DRILL:
        return _drilling(draft, cell, Bore(brush.choice(_DEPTH)))
    if tool == BOARD:
        return Resize(1 if brush.choice(_SIZE) == "up" else -1, 2 * point[1] >= draft.rows - 1)
    if piece is not None:
        return _piece_edit(draft, brush, piece)
    if tool == MAGNET:
        return MoveMagnet(cell)
    return _erasure(draft, point, cell) if tool == ERASE else None


def _drilling(draft: Level, cell: Cell, bore: Bore) -> Drill:
    """A hole that is already as the dial asks gets plugged."""
    if cell not in draft.holes or cell in screw_cells(draft):
        return Drill(cell, bore)
    is_bare = piece_at(draft, (float(cell[0]), float(cell[1]))) is None
    is_open = any(cell in plank.holes for plank in draft.planks)
    return Drill(cell, Bore.PLUG if is_bare or is_open == (bore is Bore.OPEN) else bore)


def _piece_edit(draft: Level, brush: Brush, piece: int) -> PlainEdit | None:
    tool = brush.tool
    if tool == ERASE:
        return Remove(piece)
    if tool == PAINT:
        return Paint(piece, brush.choice(COLOR))
    if tool == LAYER:
        return Lift(piece, 1 if brush.choice(_WAY) == "up" else -1)
    if tool == MAGNET:
        return SetIron(piece, not draft.planks[piece].iron)
    return SetSpring(piece, _NEXT_SPRING[draft.planks[piece].spring]) if tool == SPRING else None


def _erasure(draft: Level, point: Point, cell: Cell) -> PlainEdit | None:
    owner = owner_at(draft, point)
    if owner is not None:
        return Remove(owner) if draft.planks[owner].is_marble else SetPocket(owner, None)
    if cell == draft.magnet:
        return MoveMagnet(None)
    return Drill(cell, Bore.PLUG) if cell in draft.holes else None
