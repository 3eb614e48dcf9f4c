"""Plays a move's physics frames in real time, at any frame rate."""

from collections.abc import Sequence

from godot import Node, Vector3, exposed, signal

from scripts.rules.puzzle.running_move import RunningMove
from scripts.rules.wood_bolts.motion import (
    FRAME_SECONDS,
    Arrived,
    Cleared,
    Frame,
    Impact,
    LeftScreen,
    Sprang,
)
from scripts.services.autoload import autoload
from scripts.services.scheduler import BACKGROUND, Job, Scheduler
from scripts.wood_bolts.plank import Plank

# After a long hitch the motion runs late rather than making the next frame long as well.
_MAX_CATCH_UP = 6 * FRAME_SECONDS
# The scheduler runs larger budgets first, so this must exceed that of a background job.
_SIMULATION_SECONDS = BACKGROUND + 0.0001
_NOTHING = Frame({}, ())


@exposed
class Playback(Node):
    struck = signal(at=Vector3, speed=float)
    rang = signal(speed=float, glassy=bool)
    sprang = signal()
    arrived = signal(plank=int)
    cleared = signal()
    finished = signal()

    _scheduler = autoload(Scheduler)

    def __init__(self) -> None:
        self._move: RunningMove[Frame] | None = None
        self._simulation: Job | None = None
        self._planks: Sequence[Plank] = ()
        self._shown = self._ahead = _NOTHING
        self._clock = 0.0

    @property
    def playing(self) -> bool:
        return self._move is not None

    @property
    def seconds_left(self) -> float:
        return 0.0 if self._move is None else self._move.frames_ahead * FRAME_SECONDS

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self._clock += min(delta, _MAX_CATCH_UP)
        while self._clock >= FRAME_SECONDS and self.playing:
            self._clock -= FRAME_SECONDS
            self._step()
        if self.playing:
            self._show(self._clock / FRAME_SECONDS)

    def play(self, move: RunningMove[Frame], planks: Sequence[Plank]) -> None:
        """Show the first frame now, and let the simulation run ahead of the rest."""
        self._move = move
        self._planks = planks
        self._simulation = self._scheduler.run(move.run_ahead(), owner=self)
        self._simulation.budget = _SIMULATION_SECONDS
        self._clock = 0.0
        self._ahead = move.next_frame() or _NOTHING
        self.set_process(True)
        self._step()
        if self.playing:
            self._show(0.0)

    def stop(self) -> None:
        if self._simulation is not None:
            self._simulation.cancel()
        self._move = self._simulation = None
        self.set_process(False)

    def _step(self) -> None:
        assert self._move is not None
        self._shown = self._ahead
        following = self._move.next_frame()
        for event in self._shown.events:
            match event:
                case Impact():
                    self._announce_impact(event)
                case Sprang():
                    self.sprang.emit()
                case Arrived():
                    # Its last pose must not pull it out of its seat again.
                    self._planks[event.plank].follow(*self._shown.poses.pop(event.plank))
                    self.arrived.emit(event.plank)
                case Cleared():
                    self.cleared.emit()
                case LeftScreen():
                    self._planks[event.plank].leave()
        if following is None:
            self.stop()
            self.finished.emit()
            return
        self._ahead = following
        for index in self._shown.poses.keys() - following.poses.keys():
            self._planks[index].follow(*self._shown.poses[index])

    def _announce_impact(self, impact: Impact) -> None:
        indices = (impact.plank, impact.other_plank)
        pieces = [self._planks[index].piece for index in indices if index is not None]
        if any(piece.home is not None or piece.iron for piece in pieces):
            self.rang.emit(impact.speed, any(piece.is_marble for piece in pieces))
        else:
            self.struck.emit(Vector3(impact.x, impact.y, 0), impact.speed)

    def _show(self, share: float) -> None:
        for index, now in self._shown.poses.items():
            if later := self._ahead.poses.get(index):
                pose = [a + (b - a) * share for a, b in zip(now, later, strict=True)]
                self._planks[index].follow(*pose)
