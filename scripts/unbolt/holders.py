"""Rings a held bolt, and draws arrows from it to the bolts that must come out first."""

import math
from itertools import pairwise

from godot import Camera3D, Color, Node2D, Texture2D, Vector2, export, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State, blockers, holders
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.picking import bolt_at, cap_radius, faces_away
from scripts.unbolt.token_sheet import Mark, frame_of
from scripts.unbolt.tokens import draw_token

_BADGE_RADIUS = 13.0
_CLEAR_ARROW = 90.0
"""An arrow of about this length is the easiest to read."""
_RING_SIZE = 2.33
"""The size of a ring's picture, for each unit of the ring's radius."""


@exposed
class Holders(Node2D):
    tokens = export(Texture2D)
    ink = export(Color, default=Color(0.27, 0.19, 0.31))
    chalk = export(Color, default=Color(1, 1, 1))

    _camera = onready(Camera3D, "%Camera")
    _contraption = onready(Contraption, "%Contraption")

    def __init__(self) -> None:
        self.held: int | None = None
        self.holders: list[int] = []
        self._position: tuple[Level, State] | None = None
        self._hovered: int | None = None
        self._asked: int | None = None
        self._standing: tuple[int | None, ...] = ()

    def follow(self, level: Level, state: State, focused: int | None, example: int | None) -> None:
        """The bolt under the ring and a lesson's example are shown if no other is asked about."""
        self._position = level, state
        self._standing = focused, example
        self._choose()

    def ask_about(self, bolt: int) -> None:
        self._asked = bolt
        self._choose()

    def hover(self, point: Vector2) -> None:
        if self._position is not None and self._position[0].has_obstacles:
            self._hovered = bolt_at(self._contraption, self._camera, point)
            self._choose()

    def forget(self) -> None:
        self._hovered = self._asked = None
        self._choose()

    def _choose(self) -> None:
        self.held = None
        self.holders = []
        for bolt in (self._hovered, self._asked, *self._standing):
            if bolt is None or self._position is None or bolt in self._position[1].removed:
                continue
            found = holders(*self._position, bolt)
            # No bolt holds one under a hood, but the hood would hide the cursor's ring.
            if found or self._contraption.is_hidden(bolt):
                self.held = bolt
                self.holders = found
                break
        self.set_process(self.held is not None)
        self.queue_redraw()

    def _process(self, _delta: float) -> None:
        self.queue_redraw()

    def _draw(self) -> None:
        if self.held is None:
            return
        start, start_radius = self._draw_mark(self.held, Mark.HELD)
        bolts = self._contraption.bolts
        shown = self.holders
        if many := len(shown) > 2:
            # A whole plate or load holds it. One arrow and the bolts in view say that best.
            shown = [each for each in shown if not faces_away(self._camera, bolts[each])] or shown
        marks = [self._draw_mark(bolt, Mark.HOLDER) for bolt in shown]
        if many:
            marks = [min(marks, key=lambda mark: abs(mark[0].distance_to(start) - _CLEAR_ARROW))]
        for end, end_radius in marks:
            self._draw_arrow(start, start_radius, end, end_radius)

    def _draw_mark(self, bolt: int, ring: Mark) -> tuple[Vector2, float]:
        """A ring round the cap, or a badge for one that faces away. Returns its place and size."""
        node = self._contraption.bolts[bolt]
        centre = self._camera.unproject_position(node.global_position)
        radius = 1.35 * cap_radius(self._camera, node)
        if faces_away(self._camera, node) and not self._contraption.is_hidden(bolt):
            radius = _BADGE_RADIUS + 1
            draw_token(self, self.tokens, self._badge_of(bolt), centre, 2 * radius)
        draw_token(self, self.tokens, ring, centre, radius * _RING_SIZE)
        return centre, radius

    def _badge_of(self, bolt: int) -> int:
        assert self._position is not None
        level, state = self._position
        if bolt in level.sleeves and blockers(level, state, bolt):
            return Mark.SLEEVE
        return frame_of(level.colors[bolt])

    def _draw_arrow(self, start: Vector2, gap: float, end: Vector2, end_gap: float) -> None:
        """It bows upward, and further the closer the two bolts are, to stay clear of both."""
        side = start.direction_to(end).orthogonal()
        bow = max(0.35 * start.distance_to(end), 2.2 * (gap + end_gap) - start.distance_to(end))
        bend = (start + end) / 2 + side * math.copysign(bow, -side.y)
        start += start.direction_to(bend) * (gap + 2)
        end += end.direction_to(bend) * (end_gap + 5)
        curve = [start.lerp(bend, t / 12).lerp(bend.lerp(end, t / 12), t / 12) for t in range(13)]
        back = end.direction_to(bend) * 10
        # Separate lines share one draw call, where each smooth polyline would take three.
        lines = [point for line in pairwise(curve) for point in line]
        lines += [end + back.rotated(0.6), end, end + back.rotated(-0.6), end]
        for color, width in ((self.ink, 6.0), (self.chalk, 3.0)):
            self.draw_multiline(lines, color, width, True)
