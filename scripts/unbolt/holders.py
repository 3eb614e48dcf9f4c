"""Rings a held bolt, and draws arrows from it to the bolts that must come out first."""

import math

from godot import Camera3D, Color, Node2D, Rect2, Vector2, export, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State, blockers, holders
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.picking import bolt_at, cap_radius, faces_away

_BADGE_RADIUS = 13.0


@exposed
class Holders(Node2D):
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
            if found := holders(*self._position, bolt):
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
        start, start_radius = self._draw_mark(self.held, self.ink, self.chalk)
        marks = [self._draw_mark(bolt, self.chalk, self.ink) for bolt in self.holders]
        if len(marks) > 2:  # A whole plate or load holds it, and one arrow says that best.
            marks = [min(marks, key=lambda mark: mark[0].distance_to(start))]
        for end, end_radius in marks:
            self._draw_arrow(start, start_radius, end, end_radius)

    def _draw_mark(self, bolt: int, color: Color, edge: Color) -> tuple[Vector2, float]:
        """A ring round the cap, or a badge for one that faces away. Returns its place and size."""
        node = self._contraption.bolts[bolt]
        centre = self._camera.unproject_position(node.global_position)
        radius = 1.35 * cap_radius(self._camera, node)
        if faces_away(self._camera, node):
            radius = _BADGE_RADIUS + 1
            self._draw_badge(bolt, centre)
        self.draw_arc(centre, radius, 0, math.tau, 32, edge, 5, True)
        self.draw_arc(centre, radius, 0, math.tau, 32, color, 2.5, True)
        return centre, radius

    def _draw_badge(self, bolt: int, centre: Vector2) -> None:
        assert self._position is not None
        level, state = self._position
        theme = self._contraption.colors
        if bolt in level.sleeves and blockers(level, state, bolt):
            self.draw_circle(centre, _BADGE_RADIUS, theme.get_color("steel", "Strap"))
            return
        color = level.colors[bolt].value
        self.draw_circle(centre, _BADGE_RADIUS, theme.get_color(color, "Bolt"))
        place = Rect2(centre, Vector2.ZERO).grow(0.8 * _BADGE_RADIUS)
        self.draw_texture_rect(theme.get_icon("picture", f"{color.title()}Tool"), place, False)

    def _draw_arrow(self, start: Vector2, gap: float, end: Vector2, end_gap: float) -> None:
        """It bows upward, and further the closer the two bolts are, to stay clear of both."""
        side = start.direction_to(end).orthogonal()
        bow = max(0.35 * start.distance_to(end), 2.2 * (gap + end_gap) - start.distance_to(end))
        bend = (start + end) / 2 + side * math.copysign(bow, -side.y)
        start += start.direction_to(bend) * (gap + 2)
        end += end.direction_to(bend) * (end_gap + 5)
        curve = [start.lerp(bend, t / 12).lerp(bend.lerp(end, t / 12), t / 12) for t in range(13)]
        back = end.direction_to(bend) * 10
        head = [end + back.rotated(0.6), end, end + back.rotated(-0.6)]
        for color, width in ((self.ink, 6.0), (self.chalk, 3.0)):
            self.draw_polyline(curve, color, width, True)
            self.draw_polyline(head, color, width, True)
