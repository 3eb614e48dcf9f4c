"""Rings on the pieces that matter now: those at fault, the cursor's, and a strap's choices."""

import math
from collections.abc import Sequence

from godot import Camera3D, Color, Node2D, Texture2D, Vector2, export, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.edits import PlateAt
from scripts.rules.unbolt.parts import Color as BoltColor
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.maker.seats import Seats
from scripts.unbolt.picking import cap_radius, faces_away
from scripts.unbolt.placement import facing_out
from scripts.unbolt.token_sheet import Mark, frame_of
from scripts.unbolt.tokens import draw_token

_BRIEF_SECONDS = 1.4
_RING_SIZE = 2.9
"""The size of a ring's picture, for each unit of a cap's radius."""
_ARC_STEPS = 14


@exposed
class Marks(Node2D):
    tokens = export(Texture2D)
    fault_color = export(Color, default=Color(1, 0.24, 0.3))
    change_color = export(Color, default=Color(1, 0.85, 0.2))
    choice_color = export(Color, default=Color(0.45, 1, 0.7))
    ink = export(Color, default=Color(0.27, 0.19, 0.31))

    _camera = onready(Camera3D, "%Camera")
    _contraption = onready(Contraption, "%Contraption")
    _seats = onready(Seats, "%Seats")

    def __init__(self) -> None:
        self.draft: Level | None = None
        self.faults: Sequence[object] = ()
        self.aim: Sequence[object] = ()
        """What the mouse or the cursor is on, and its mirror image."""
        self.ghost: BoltColor | None = None
        """The colour that the seats in `aim` would get."""
        self.first: int | None = None
        """The bolt that a strap is about to cover."""
        self._brief: Sequence[object] = ()
        self._brief_color = Color.WHITE
        self._brief_left = 0.0
        self._drew = False

    def flash(self, pieces: Sequence[object], is_refusal: bool) -> None:
        self._brief = pieces
        self._brief_color = self.fault_color if is_refusal else self.change_color
        self._brief_left = _BRIEF_SECONDS * (1 if is_refusal else 2)

    def _process(self, delta: float) -> None:
        self._brief_left -= delta
        if self._brief_left <= 0:
            self._brief = ()
        has_sleeves = self.draft is not None and bool(self.draft.sleeves)
        draws = bool(
            self.faults or self.aim or self._brief or self.first is not None or has_sleeves
        )
        if draws or self._drew:
            self.queue_redraw()
        self._drew = draws

    def _draw(self) -> None:
        if (draft := self.draft) is None:
            return
        for bolt in draft.sleeves:  # The level's maker may know what is under a sleeve.
            if not faces_away(self._camera, self._seats.anchors[bolt]):
                centre, radius = self._place_of(bolt)
                draw_token(self, self.tokens, frame_of(draft.colors[bolt]), centre, 1.2 * radius)
        for piece in self.faults:
            self._mark(draft, piece, self.fault_color, badge=Mark.BADGE)
        fading = Color(1, 1, 1, min(1.0, 3 * self._brief_left))
        for piece in self._brief:
            self._mark(draft, piece, self._brief_color * fading)
        if self.first is not None:
            self._mark(draft, self.first, self.change_color)
            for hold in draft.strap_holds(self.first):
                self._mark(draft, hold[0], self.choice_color)
        for piece in self.aim:
            if self.ghost is not None and isinstance(piece, int) and piece in self._seats.anchors:
                centre, radius = self._place_of(piece)
                draw_token(self, self.tokens, frame_of(self.ghost), centre, 1.3 * radius)
            self._mark(draft, piece, Color.WHITE)

    def _mark(self, draft: Level, piece: object, color: Color, badge: Mark | None = None) -> None:
        if isinstance(piece, PlateAt) and piece.index < len(draft.plates):
            self._mark_plate(draft, piece.index, color)
        if not isinstance(piece, int) or piece not in self._seats.anchors:
            return
        centre, radius = self._place_of(piece)
        if piece in draft.colors and faces_away(self._camera, self._seats.anchors[piece]):
            radius *= 0.7  # A bolt round the back shows through, smaller.
            draw_token(self, self.tokens, frame_of(draft.colors[piece]), centre, 2 * radius)
        draw_token(self, self.tokens, Mark.HOLDER, centre, radius * _RING_SIZE, color)
        if badge is not None:  # An exclamation mark says it without colour.
            corner = centre + Vector2(1.15, -1.15) * radius
            draw_token(self, self.tokens, badge, corner, 17, color)
            strokes = [corner + Vector2(0, y) for y in (-4.5, 1, 2.5, 4.8)]
            self.draw_multiline(strokes, Color.WHITE, 2.4)

    def _mark_plate(self, draft: Level, index: int, color: Color) -> None:
        """A band round the front of its rim."""
        height = self._contraption.plates[index].global_position.y
        reach = draft.plates[index].radius + 0.08
        angles = [(step / _ARC_STEPS - 0.5) * 1.1 * math.pi for step in range(_ARC_STEPS + 1)]
        arc = [self._camera.unproject_position(facing_out(a, reach, height).origin) for a in angles]
        self.draw_polyline(arc, self.ink * Color(1, 1, 1, color.a), 6.0, True)
        self.draw_polyline(arc, color, 3.0, True)

    def _place_of(self, seat: int) -> tuple[Vector2, float]:
        node = self._seats.anchors[seat]
        return self._camera.unproject_position(node.global_position), cap_radius(self._camera, node)
