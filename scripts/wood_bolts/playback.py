"""Plays a move's physics frames in real time, at any frame rate."""

from collections.abc import Callable, Sequence

from godot import Node, Vector3, exposed, signal

from scripts.rules.wood_bolts.motion import FRAME_SECONDS, Cleared, Frame, Impact, Left, Motion
from scripts.rules.wood_bolts.state import State
from scripts.services.autoload import autoload
from scripts.services.scheduler import Job, Scheduler
from scripts.wood_bolts.lookahead import Lookahead
from scripts.wood_bolts.plank import Plank

# After a long hitch the motion runs late rather than making the next frame long as well.
_MAX_CATCH_UP = 6 * FRAME_SECONDS
# Of each frame. It is just over a background job's share, so that it goes first.
_SIMULATION_SECONDS = 0.0016
_NOTHING = Frame({}, ())


@exposed
class Playback(Node):
    struck = signal(at=Vector3, speed=float)
    cleared = signal()
    finished = signal()

    _scheduler = autoload(Scheduler)

    def __init__(self) -> None:
        self._frames: Lookahead | None = None
        self._simulation: Job | None = None
        self._planks: Sequence[Plank] = ()
        self._shown = self._ahead = _NOTHING
        self._clock = 0.0

    @property
    def playing(self) -> bool:
        return self._frames is not None

    @property
    def seconds_left(self) -> float:
        return 0.0 if self._frames is None else len(self._frames) * FRAME_SECONDS

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self._clock += min(delta, _MAX_CATCH_UP)
        while self._clock >= FRAME_SECONDS and self.playing:
            self._clock -= FRAME_SECONDS
            self._step()
        if self.playing:
            self._show(self._clock / FRAME_SECONDS)

    def play(
        self, motion: Motion, planks: Sequence[Plank], on_settled: Callable[[State], None]
    ) -> None:
        """Show the first frame now, and hand over the resting state as soon as it is known."""
        self._frames, self._planks = Lookahead(motion), planks
        self._simulation = self._scheduler.run(self._frames.simulate(), on_settled, self)
        self._simulation.budget = _SIMULATION_SECONDS
        self._ahead, self._clock = self._frames.next_frame() or _NOTHING, 0.0
        self.set_process(True)
        self._step()
        if self.playing:
            self._show(0.0)

    def settle_now(self) -> None:
        """Work out the resting state at once. The frames play on."""
        if self._simulation is not None:
            self._simulation.finish()

    def stop(self) -> None:
        if self._simulation is not None:
            self._simulation.cancel()
        self._frames = self._simulation = None
        self.set_process(False)

    def _step(self) -> None:
        assert self._frames is not None
        self._shown, following = self._ahead, self._frames.next_frame()
        for event in self._shown.events:
            match event:
                case Impact():
                    self.struck.emit(Vector3(event.x, event.y, 0), event.speed)
                case Cleared():
                    self.cleared.emit()
                case Left():
                    self._planks[event.plank].leave()
        if following is None:
            self.settle_now()
            self.stop()
            self.finished.emit()
            return
        self._ahead = following
        for index in self._shown.poses.keys() - following.poses.keys():
            self._planks[index].follow(*self._shown.poses[index])

    def _show(self, share: float) -> None:
        for index, now in self._shown.poses.items():
            if later := self._ahead.poses.get(index):
                pose = [a + (b - a) * share for a, b in zip(now, later, strict=True)]
                self._planks[index].follow(*pose)
