"""The trophy of an Unbolt level: its figure or its stack of plates, with its bolts."""

from functools import cache

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.parts import Color, Topper
from scripts.unbolt import measures
from tools.assets import kit
from tools.assets.figures.catalogue import make
from tools.assets.figures.checks import is_guarded
from tools.assets.figures.design import Design, Seat
from tools.assets.figures.joints import REST
from tools.assets.kit import Mesh
from tools.assets.trophies.simplify import simplified, without_back
from tools.assets.unbolt import plates, toppers

_FIGURE_TRIANGLES = 760


def trophy(level: Level) -> Mesh:
    return _figure(level, level.figure.name) if level.figure else _stack(level)


def _cap(color: Color) -> Mesh:
    """A bolt's head as a low pyramid, whose tip is at the origin and points along +Z."""
    return kit.lathe([(0.27, -0.1), (0, 0)], color.value, 5).rotate(x=90)


@cache
def _design(name: str) -> tuple[Design, Mesh]:
    design = make(name)
    parts = [part.mesh for part in design.parts.values()]
    caps = [_seated(seat, Color.RED).move(y=0.05) for seat in design.seats if _shows(design, seat)]
    return design, simplified(parts, _FIGURE_TRIANGLES, caps)


def _shows(design: Design, seat: Seat) -> bool:
    return not design.under(seat) and not is_guarded(seat, REST)


def _seated(seat: Seat, color: Color) -> Mesh:
    return _cap(color).rotate(-seat.aim.pitch, seat.aim.yaw, 0).move(*seat.at)


def _figure(level: Level, name: str) -> Mesh:
    design, body = _design(name)
    seats = zip(design.seats, level.seated, strict=True)
    caps = [_seated(seat, color) for seat, color in seats if color and _shows(design, seat)]
    return kit.merge([body, *caps])


@cache
def _topper(kind: Topper) -> Mesh:
    return simplified([toppers.topper(kind)], 150).scale(1.5)


def _stack(level: Level) -> Mesh:
    deck = kit.prism(kit.polygon(6, 1.35), 0.3, "wood_dark", 0).grounded(measures.plate_y(0) - 0.58)
    pieces = [deck, _topper(level.topper).move(y=measures.spindle_top(len(level.plates)) - 0.25)]
    for index, plate in enumerate(level.plates):
        outline = plates.OUTLINES[plate.shape]
        step = max(1, len(outline) // 12)
        layer = [kit.prism(outline[::step] * plate.radius, 0.56, plates.PAINTS[plate.paint], 0)]
        for column, color in enumerate(plate.bolts):
            if color:
                cap = _cap(color).scale(1, 1, 2.5).move(z=plate.radius + 0.22)
                layer.append(cap.rotate(y=measures.column_degrees(column, level.columns)))
        pieces.append(
            kit.merge(layer).rotate(y=level.twist * index).move(y=measures.plate_y(index))
        )
    return without_back(kit.merge(pieces))
