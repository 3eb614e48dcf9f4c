"""Shows the colour of a bolt that a figure hides, so that no plan depends on luck."""

from godot import Label3D, Node3D, Sprite3D, Tween, Vector3, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import Reason, State, obstacle_on, turns_to_wait
from scripts.unbolt.piece import Motion
from scripts.unbolt.token_sheet import Mark, Style, frame_of

_HIDING = Reason.COVERED, Reason.RAISED, Reason.HOODED
_TINY = 0.01


@exposed(tool=True)
class Pip(Node3D):
    _token = onready(Sprite3D, "%Token")
    _badge = onready(Sprite3D, "%Badge")
    _lock = onready(Sprite3D, "%Lock")
    _count = onready(Label3D, "%Count")

    def __init__(self) -> None:
        self.shown = False
        self._change: Tween | None = None

    def fit(self, level: Level, bolt: int) -> None:
        self._level = level
        self._bolt = bolt
        heavy = bolt in level.heavy
        self._token.frame = frame_of(level.colors[bolt], Style.HEAVY if heavy else Style.HIDDEN)
        self._token.scale = Vector3.ONE * (1.2 if heavy else 1.0)
        self._lock.frame = Mark.KEY if bolt == level.key else Mark.PADLOCK

    def show_state(self, state: State, motion: Motion) -> None:
        """It also shows a key or a padlock, and counts the turns until it leaves a hood."""
        level = self._level
        bolt = self._bolt
        hidden = bolt not in state.removed and obstacle_on(level, state, bolt) in _HIDING
        turns = turns_to_wait(level, state, bolt) if hidden else 0
        self._badge.visible = turns > 0
        self._count.text = str(turns)
        self._lock.visible = level.key not in state.removed and bolt in (level.key, *level.padlocks)
        if hidden == self.shown and motion is not Motion.SNAP:
            return
        self.shown = hidden
        if self._change is not None:
            self._change.kill()
        size = Vector3.ONE * (1.0 if hidden else _TINY)
        if motion is not Motion.FULL:
            self.scale = size
            self.visible = hidden
            return
        self.visible = True
        self._change = self.create_tween().set_trans(Tween.TRANS_BACK)
        self._change.set_ease(Tween.EASE_OUT if hidden else Tween.EASE_IN)
        self._change.tween_property(self, "scale", size, 0.25)
        self._change.tween_callback(lambda: self.set_visible(hidden))
