"""Shows the colour of a bolt that a figure hides, so that no plan depends on luck."""

from godot import Label3D, Node3D, Sprite3D, Tween, Vector3, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.play import Reason, State, bolts_left, obstacle_on, turns_to_wait
from scripts.unbolt.piece import Motion
from scripts.unbolt.token_sheet import Mark, Style, frame_of

_HIDING = Reason.COVERED, Reason.RAISED, Reason.HOODED
_TINY = 0.01


@exposed(tool=True)
class Pip(Node3D):
    _token = onready(Sprite3D, "%Token")
    _badge = onready(Sprite3D, "%Badge")
    _tag = onready(Sprite3D, "%Tag")
    _count = onready(Label3D, "%Count")

    def __init__(self) -> None:
        self.shown = False
        """Whether it stands for a hidden bolt."""
        self.conceals: list[Node3D] = []
        """A key or a padlock would stick out from behind what hides its bolt."""
        self._present = False
        self._change: Tween | None = None

    def fit(self, level: Level, seat: int) -> None:
        self._level = level
        self._bolt = seat

    def show_state(self, state: State, motion: Motion) -> None:
        """It also shows a key or a padlock, and counts the turns until it leaves a hood."""
        level = self._level
        bolt = self._bolt
        left = bolts_left(level, state)
        self.shown = bool(left >> bolt & 1) and obstacle_on(level, state, bolt) in _HIDING
        turns = turns_to_wait(level, state, bolt)
        self._badge.visible = self.shown and turns > 0
        self._count.text = str(turns)
        self._show_tag(left)
        for node in self.conceals:
            node.visible = not self.shown
        # An empty notch under a hood is marked too, so that the notches can be counted.
        is_gap = not left >> bolt & 1 and turns > 0 and self._has_bolts_on_ring(left)
        if self.shown or is_gap:
            self._token.frame = Mark.EMPTY if is_gap else self._choose_frame(left)
            self._token.scale = Vector3.ONE * (1.2 if self.shown and bolt in level.heavy else 1.0)
        self._appear(self.shown or is_gap, motion)

    def _choose_frame(self, left: int) -> int:
        color = self._level.colors[self._bolt]
        if self._level.covers.get(self._bolt, 0) & left:
            return frame_of(color, Style.COVERED)
        return frame_of(color, Style.HEAVY if self._bolt in self._level.heavy else Style.HIDDEN)

    def _show_tag(self, left: int) -> None:
        level = self._level
        self._tag.visible = self.shown
        if self._bolt == level.key:
            self._tag.frame = Mark.KEY
        elif self._bolt in level.padlocks and level.key in list(bolts_in(left)):
            self._tag.frame = Mark.PADLOCK
        elif self._bolt in level.heavy and level.covers.get(self._bolt, 0) & left:
            self._tag.frame = Mark.DOUBLE  # A square pip does not have a weight's shape.
        else:
            self._tag.visible = False

    def _has_bolts_on_ring(self, left: int) -> bool:
        assert self._level.figure is not None
        seats = self._level.figure.seats
        return any(seats[bolt].ring == seats[self._bolt].ring for bolt in bolts_in(left))

    def _appear(self, present: bool, motion: Motion) -> None:
        if present == self._present and motion is not Motion.SNAP:
            return
        self._present = present
        if self._change is not None:
            self._change.kill()
        size = Vector3.ONE * (1.0 if present else _TINY)
        if motion is not Motion.FULL:
            self.scale = size
            self.visible = present
            return
        self.visible = True
        self._change = self.create_tween().set_trans(Tween.TRANS_BACK)
        self._change.set_ease(Tween.EASE_OUT if present else Tween.EASE_IN)
        self._change.tween_property(self, "scale", size, 0.25)
        self._change.tween_callback(lambda: self.set_visible(present))
