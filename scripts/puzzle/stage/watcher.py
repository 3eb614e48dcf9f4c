from godot import (
    InputEvent,
    InputEventMouse,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node3D,
    Timer,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.puzzle.stage.mascot import Mascot

_REACTIONS = {"opened": "watch", "redo": "move", "restart": "undo", "rewind": "undo"}
_FURTHEST_TURN = Vector2(0.6, 0.3)
_FULL_TURN_PX = 260.0
_TURN_SPEED = 9.0
_CHEER_SHARE = 0.7  # The cat cheers a little before the victory card appears.


@exposed
class Watcher(Mascot):
    """The cat beside a puzzle. It follows the action with its head, and takes no input away."""

    flow = export(PuzzleFlow)
    chin = export(float, default=0.0)
    """How far it lifts its face, in radians, to meet a camera that looks down."""

    _doze = onready(Timer, "Doze")
    _cheer = onready(Timer, "Cheer")

    def __init__(self) -> None:
        super().__init__()
        self._wanted_turn = Vector2()
        self._turn = Vector2()

    def _ready(self) -> None:
        super()._ready()
        self._doze.timeout.connect(lambda: self.act("doze"))
        self._cheer.timeout.connect(lambda: self.act("won"))
        self._animations.mixer_applied.connect(self._turn_head)
        if self.flow is not None:  # A level maker has none.
            self.flow.happened.connect(self._on_happened)

    def watch(self, at: Vector3) -> None:
        self._look_at_pixel(self.get_viewport().get_camera_3d().unproject_position(at))

    def notice_refusal(self) -> None:
        self._notice("refusal")

    def notice_fall(self) -> None:
        self._notice("fall")

    def _notice(self, reaction: str) -> None:
        if self.doing not in ("won", "stuck"):
            self.act(reaction)

    def _on_happened(self, what: str) -> None:
        self._doze.start()
        self._cheer.stop()
        if what == "won":
            self._cheer.start(max(self.flow.victory_delay * _CHEER_SHARE, 0.01))
        elif what != "move" or self.doing != "fall":
            self.act(_REACTIONS.get(what, what))
        if what == "opened":
            self._wanted_turn = Vector2()
        elif what == "hint" and (hinted := self.get_tree().get_first_node_in_group("hinted")):
            assert isinstance(hinted, Node3D)
            self.watch(hinted.global_position)

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse | InputEventScreenTouch | InputEventScreenDrag):
            self._look_at_pixel(event.position)
        if event.is_pressed():
            self._doze.start()
            if self.doing == "doze":
                self.act("watch")

    def _look_at_pixel(self, pixel: Vector2) -> None:
        eyes = self.get_viewport().get_camera_3d().unproject_position(self.to_global(Vector3.UP))
        self._wanted_turn = ((pixel - eyes) / _FULL_TURN_PX).clampf(-1, 1) * _FURTHEST_TURN

    def _turn_head(self) -> None:
        """The animation has just set the head's pose, and the turn is added to it."""
        follows = self._animations.speed_scale > 0 and self.doing not in ("doze", "won")
        share = min(self.get_process_delta_time() * _TURN_SPEED, 1.0)
        self._turn = self._turn.lerp(self._wanted_turn if follows else Vector2(), share)
        head: Node3D = self.get_node("Model/Body/Head")
        head.rotation += Vector3(self._turn.y - self.chin, self._turn.x, 0)
