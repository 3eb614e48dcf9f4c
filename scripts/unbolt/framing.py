"""A camera at a fixed angle, as close as the contraption and the window allow."""

import math
from collections.abc import Sequence

from godot import Camera3D, Rect2, Tween, Vector3, export, exposed

from scripts.rules.unbolt.level import Level
from scripts.unbolt import measures
from scripts.unbolt.figures.figure_view import FigureView
from scripts.unbolt.figures.measures import DECK_TOP
from scripts.unbolt.placement import facing_out

_TURNS = [step * math.tau / 12 for step in range(12)]
_AROUND = [tuple(facing_out(turn, 1, 0).origin) for turn in _TURNS]


@exposed
class Framing(Camera3D):
    least_reach = export(float, default=1.8)
    """Narrow contraptions are framed as if they reached this far from the spindle."""

    def __init__(self) -> None:
        self._glide: Tween | None = None

    def frame(
        self, level: Level, figure: FigureView | None, stage: Rect2, tight: bool, glide: bool
    ) -> None:
        """Fit the level into `stage`. A `tight` fit may cut off the turntable."""
        window = self.get_viewport().get_visible_rect().size
        if not stage.has_area():
            return
        focal_length = window.y / 2 / math.tan(math.radians(self.fov) / 2)
        left, top = (stage.position - window / 2) / focal_length
        right, bottom = (stage.end - window / 2) / focal_length
        to_view = self.basis.inverse()
        outline = (
            _figure_outline(figure, tight or bool(level.order))
            if figure
            else self._outline(level, tight)
        )
        xs, ys, depths = zip(*(to_view * point for point in outline), strict=True)
        across = _Span(xs, depths, left, right)
        upward = _Span(ys, depths, -bottom, -top)
        depth = max(across.least_depth, upward.least_depth)
        place = self.basis * Vector3(across.centre_at(depth), upward.centre_at(depth), depth)
        if self._glide is not None:
            self._glide.kill()
        if glide:
            self._glide = self.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
            self._glide.tween_property(self, "position", place, 0.32)
        else:
            self.position = place

    def _outline(self, level: Level, tight: bool) -> list[Vector3]:
        """Points that must be in the picture, however the turntable stands."""
        # Low contraptions are framed like those of three plates, so that the bench stays in view.
        top = measures.spindle_top(max(len(level.plates), 3))
        rings = [(0.0, top + measures.TOPPER_HEIGHT * (1.0 if tight else 1.2))]
        for index, plate in enumerate(level.plates):
            reach = plate.radius + measures.BOLT_REACH + 0.05
            rings.append((reach, measures.plate_y(index)))
            rings.append((reach, measures.plate_y(index) - measures.CAP_RADIUS))
        if not tight:
            rings.append((measures.DECK_RADIUS, measures.BENCH_TOP))
        points = [Vector3(x * reach, y, z * reach) for reach, y in rings for x, _, z in _AROUND]
        return points + [Vector3(side * self.least_reach, top / 2, 0) for side in (-1, 1)]


def _figure_outline(figure: FigureView, tight: bool) -> list[Vector3]:
    points = [point.rotated(Vector3.UP, turn) for point in figure.outline() for turn in _TURNS]
    deck = facing_out(0, measures.DECK_RADIUS, DECK_TOP).origin
    return points if tight else [*points, deck]


class _Span:
    """Where the camera may stand along one axis of its view, to see all of some points."""

    def __init__(
        self, offsets: Sequence[float], depths: Sequence[float], low: float, high: float
    ) -> None:
        """`low` and `high` are the slopes of the view's edges."""
        points = list(zip(offsets, depths, strict=True))
        self._slopes = low + high
        self._least = max(offset + high * depth for offset, depth in points)
        self._most = min(offset + low * depth for offset, depth in points)
        self.least_depth = (self._least - self._most) / (high - low)

    def centre_at(self, depth: float) -> float:
        return (self._least + self._most - self._slopes * depth) / 2
