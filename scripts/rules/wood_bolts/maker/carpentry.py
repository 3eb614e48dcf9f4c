"""The edits of wood, holes and screws. Each raises RefusedError if it cannot be built."""

from dataclasses import replace

from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.level import MAX_LAYERS, MAX_PLANKS, MAX_ROWS, Home, Level, Plank
from scripts.rules.wood_bolts.maker.draft import (
    RefusedError,
    has_cell,
    plank_count,
    screw_cells,
    with_holes,
    with_piece,
)
from scripts.rules.wood_bolts.maker.edits import Bore, Draw
from scripts.rules.wood_bolts.overlap import clears_screw, has_room_for_hole, overlap
from scripts.rules.wood_bolts.shape import Cell

FEWEST_ROWS = 5


def draw(draft: Level, edit: Draw) -> Level:
    count = plank_count(draft)
    if count >= MAX_PLANKS:
        raise RefusedError(_("The board has no room for more planks."))
    plank = sketch(edit)
    if not all(has_cell(draft, cell) for cell in corners(plank)):
        raise RefusedError(_("That is off the board."))
    under = [index for index in range(count) if overlap(plank, draft.planks[index])]
    for index in under:
        if is_same_shape(plank, draft.planks[index]):
            raise RefusedError(_("There is such a plank already."), index)
    layer = max([draft.planks[index].layer + 1 for index in under], default=0)
    if layer >= MAX_LAYERS:
        raise RefusedError(_("The planks cannot be stacked any higher."), *under)
    through = [cell for cell in screw_cells(draft) if not clears_screw(plank, cell)]
    for cell in through:
        if not has_room_for_hole(plank, cell):
            raise RefusedError(_("A screw is in the way of that plank's edge."), cell)
    plank = replace(plank, layer=layer, holes=tuple(sorted(through)))
    draft = replace(draft, planks=(*draft.planks[:count], plank, *draft.planks[count:]))
    return drill(drill(draft, edit.points[0], Bore.SCREW), edit.points[-1], Bore.SCREW)


def sketch(edit: Draw) -> Plank:
    """The plank that is being drawn, before it has a layer or holes."""
    return Plank(edit.color, 0, edit.kind, edit.points, ())


def corners(plank: Plank) -> list[Cell]:
    """Its points, and a panel's fourth corner."""
    if plank.kind != "panel":
        return list(plank.points)
    (ax, ay), (bx, by), (cx, cy) = plank.points
    return [*plank.points, (ax + cx - bx, ay + cy - by)]


def is_same_shape(first: Plank, second: Plank) -> bool:
    return first.kind == second.kind and set(corners(first)) == set(corners(second))


def drill(draft: Level, cell: Cell, bore: Bore) -> Level:
    if not has_cell(draft, cell):
        raise RefusedError(_("That is off the board."))
    goes_through = bore in (Bore.OPEN, Bore.SCREW)
    for index in range(plank_count(draft)):
        plank = draft.planks[index]
        holes = {hole for hole in plank.holes if hole != cell}
        if goes_through and not clears_screw(plank, cell):
            if not has_room_for_hole(plank, cell):
                raise RefusedError(_("A hole there would split a plank's edge."), index, cell)
            holes.add(cell)
        if holes != set(plank.holes):
            draft = with_piece(draft, index, replace(plank, holes=tuple(sorted(holes))))
    others = [hole for hole in draft.holes if hole != cell]
    screws = [screw for screw in screw_cells(draft) if screw != cell]
    return with_holes(
        draft,
        others if bore is Bore.PLUG else [*others, cell],
        [*screws, cell] if bore is Bore.SCREW else screws,
    )


def remove(draft: Level, index: int) -> Level:
    gone = draft.planks[index]
    left = (*draft.planks[:index], *draft.planks[index + 1 :])
    magnet = draft.magnet if any(plank.iron for plank in left) else None
    draft = replace(draft, planks=left, magnet=magnet)
    for cell in screw_cells(draft):
        if cell in gone.holes and not any(cell in plank.holes for plank in left):
            draft = drill(draft, cell, Bore.PLUG)
    return draft


def lift(draft: Level, index: int, step: int) -> Level:
    plank = draft.planks[index]
    if plank.is_marble:
        raise RefusedError(_("A marble meets every layer."), index)
    others = [other for other in range(plank_count(draft)) if other != index]
    touched = [other for other in others if overlap(plank, draft.planks[other])]
    taken = {draft.planks[other].layer: other for other in touched}
    layer = plank.layer + step
    if not 0 <= layer < MAX_LAYERS:
        text = _("It is in the top layer.") if step > 0 else _("It is in the bottom layer.")
        raise RefusedError(text, index)
    moved = with_piece(draft, index, replace(plank, layer=layer))
    if layer not in taken:
        return moved
    # It changes places with the planks in its way, if they all fit into the layer that it leaves.
    for other in touched:
        if draft.planks[other].layer == layer:
            moved = with_piece(moved, other, replace(draft.planks[other], layer=plank.layer))
    stayed = [other for other in others if draft.planks[other].layer == plank.layer]
    swapped = [other for other in touched if draft.planks[other].layer == layer]
    if not any(overlap(draft.planks[a], draft.planks[b]) for a in stayed for b in swapped):
        return moved
    while layer in taken:
        layer += step
    if not 0 <= layer < MAX_LAYERS:
        raise RefusedError(_("Other planks fill the layers on that side."), *swapped)
    return with_piece(draft, index, replace(plank, layer=layer))


def resize(draft: Level, step: int, at_top: bool) -> Level:
    rows = draft.rows + step
    if step > 0 and rows > MAX_ROWS:
        raise RefusedError(_("The board cannot be any taller."))
    if step < 0 and rows < FEWEST_ROWS:
        raise RefusedError(_("The board cannot be any shorter."))
    rise = 0 if at_top else step
    magnet = draft.magnet
    resized = replace(
        draft,
        rows=rows,
        holes=_raised(draft.holes, rise),
        planks=tuple(_raised_piece(piece, rise) for piece in draft.planks),
        magnet=None if magnet is None else (magnet[0], magnet[1] + rise),
    )
    for index, piece in enumerate(resized.planks):
        heights = [float(y) for _x, y in (*corners(piece), *piece.holes)]
        heights += [piece.shape.centre[1], piece.home.y if piece.home else 0.0]
        if not all(-0.25 <= y <= rows - 0.75 for y in heights):
            raise RefusedError(_("Clear that row first."), index)
    for cell in (*resized.holes, resized.magnet or (0, 0)):
        if not has_cell(resized, cell):
            raise RefusedError(_("Clear that row first."), (cell[0], cell[1] - rise))
    return resized


def _raised(cells: tuple[Cell, ...], rise: int) -> tuple[Cell, ...]:
    return tuple((x, y + rise) for x, y in cells)


def _raised_piece(piece: Plank, rise: int) -> Plank:
    home = piece.home
    at = piece.at
    return replace(
        piece,
        points=_raised(piece.points, rise),
        holes=_raised(piece.holes, rise),
        home=None if home is None else Home(home.x, round(home.y + rise, 4), home.cos, home.sin),
        at=None if at is None else (at[0], round(at[1] + rise, 4)),
    )
