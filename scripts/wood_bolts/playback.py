"""Plays a move's physics frames in real time, at any frame rate."""

from collections.abc import Sequence

from godot import Node, Vector3, exposed, signal

from scripts.rules.wood_bolts.motion import FRAME_SECONDS, Cleared, Frame, Impact, Left, Motion
from scripts.wood_bolts.plank import Plank

# After a long hitch the motion runs late rather than making the next frame long as well.
_MAX_CATCH_UP = 6 * FRAME_SECONDS


@exposed
class Playback(Node):
    struck = signal(at=Vector3, speed=float)
    cleared = signal()
    finished = signal()

    def __init__(self) -> None:
        self._motion: Motion | None = None
        self._planks: Sequence[Plank] = ()
        self._shown: dict[int, tuple[float, float, float, float]] = {}
        self._ahead = Frame({}, ())
        self._clock = 0.0

    @property
    def playing(self) -> bool:
        return self._motion is not None

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self._clock += min(delta, _MAX_CATCH_UP)
        while self._clock >= FRAME_SECONDS and self.playing:
            self._clock -= FRAME_SECONDS
            self._step()
        if self.playing:
            self._blend(self._clock / FRAME_SECONDS)

    def play(self, motion: Motion, planks: Sequence[Plank]) -> None:
        """The first frame is shown before this returns."""
        self._motion, self._planks = motion, planks
        self._ahead, self._clock = next(motion, Frame({}, ())), 0.0
        self.set_process(True)
        self._step()

    def stop(self) -> None:
        self._motion = None
        self.set_process(False)

    def _step(self) -> None:
        assert self._motion is not None
        frame = self._ahead
        self._shown = frame.poses
        for index, pose in frame.poses.items():
            self._planks[index].follow(*pose)
        for event in frame.events:
            match event:
                case Impact():
                    self.struck.emit(Vector3(event.x, event.y, 0), event.speed)
                case Cleared():
                    self.cleared.emit()
                case Left():
                    self._planks[event.plank].leave()
        following = next(self._motion, None)
        if following is None:
            self.stop()
            self.finished.emit()
        else:
            self._ahead = following

    def _blend(self, share: float) -> None:
        for index, now in self._shown.items():
            if later := self._ahead.poses.get(index):
                pose = [a + (b - a) * share for a, b in zip(now, later, strict=True)]
                self._planks[index].follow(*pose)
