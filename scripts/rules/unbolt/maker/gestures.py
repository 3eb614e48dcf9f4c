"""What a tap means with each tool in hand."""

from scripts.rules.maker.tools import Brush
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker import tools
from scripts.rules.unbolt.maker.bolts import hardware_on, is_bare
from scripts.rules.unbolt.maker.edits import (
    AddStrap,
    Edit,
    Fit,
    Hardware,
    PlateAt,
    RemovePlate,
    SetBolt,
    SetPlate,
    Strip,
)
from scripts.rules.unbolt.parts import Color, Paint, Shape


def works_on_seats(brush: Brush) -> bool:
    return brush.tool in (tools.BOLTS, tools.HARDWARE)


def works_on_plates(brush: Brush) -> bool:
    return brush.tool in (tools.PLATES, tools.SHAPES, tools.PAINTS)


def lays_straps(brush: Brush) -> bool:
    return brush.tool == tools.HARDWARE and brush.choice(tools.FITTING) == "strap"


def advice_for(brush: Brush) -> str:
    if brush.tool == tools.HARDWARE:
        return tools.FITTING_ADVICE[brush.choice(tools.FITTING)]
    return brush.tool.advice


def target_of(draft: Level, brush: Brush, seat: int) -> int | PlateAt:
    """To a tool for plates, and to the eraser at an empty seat, a seat stands for its plate."""
    erases_plate = brush.tool == tools.ERASE and seat not in draft.colors
    if draft.plates and (works_on_plates(brush) or erases_plate):
        return PlateAt(draft.plate_of(seat))
    return seat


def edit_for(draft: Level, brush: Brush, target: int | PlateAt, first: int | None) -> Edit | None:
    """A strap takes two taps, and `first` is the bolt that it is to cover."""
    if works_on_plates(brush):
        return _restyling(brush, target.index if isinstance(target, PlateAt) else 0)
    if isinstance(target, PlateAt):
        return RemovePlate(target.index) if brush.tool == tools.ERASE else None
    if brush.tool == tools.BOLTS:
        return SetBolt(target, Color(brush.choice(tools.COLOR)))
    if brush.tool == tools.ERASE:
        return SetBolt(target, None) if is_bare(draft, target) else Strip(target)
    if brush.tool != tools.HARDWARE:
        return None
    if lays_straps(brush):
        return AddStrap(target if first is None else first, target)
    hardware = Hardware(brush.choice(tools.FITTING))
    is_fitted = hardware in hardware_on(draft, target)
    return Strip(target, hardware) if is_fitted else Fit(target, hardware)


def _restyling(brush: Brush, plate: int) -> SetPlate:
    if brush.tool == tools.PLATES:
        return SetPlate(plate, radius=tools.RADII[brush.choice(tools.SIZE)])
    if brush.tool == tools.SHAPES:
        return SetPlate(plate, shape=Shape(brush.choice(tools.SHAPE)))
    return SetPlate(plate, paint=Paint(brush.choice(tools.PAINT)))
