"""Plays a solution on the workpiece, one screw after another."""

from dataclasses import replace

from godot import Node, Timer, Vector3, export, exposed, onready, signal

from scripts.rules.puzzle.running_move import RunningMove
from scripts.rules.wood_bolts.board import Board, choose_rules_version
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.state import State
from scripts.services.autoload import autoload
from scripts.services.display import Display
from scripts.services.scheduler import Job, Scheduler
from scripts.services.settings import Settings
from scripts.wood_bolts.feedback import Feedback
from scripts.wood_bolts.marks import Marks
from scripts.wood_bolts.playback import Playback
from scripts.wood_bolts.workpiece import Workpiece

_LIFT_SECONDS = 0.4
_REST_SECONDS = 0.3
_LAST_SECONDS = 0.9


@exposed
class Demonstration(Node):
    workpiece = export(Workpiece)
    feedback = export(Feedback)
    marks = export(Marks)

    finished = signal()

    _display = autoload(Display)
    _scheduler = autoload(Scheduler)
    _settings = autoload(Settings)
    _playback = onready(Playback, "Playback")
    _pause = onready(Timer, "Pause")

    def __init__(self) -> None:
        self._job: Job | None = None
        self._played = 0
        self._is_lifted = False

    def play(self, level: Level) -> None:
        def begin(version: int) -> None:
            self._board = Board(replace(level, rules_version=version))
            self._state = self._board.start
            self._played = 0
            self._is_lifted = False
            self._on_pause_timeout()

        self._job = self._scheduler.run(choose_rules_version(level), begin, self, urgent=True)

    def stop(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._pause.stop()
        self._playback.stop()
        self.marks.stop_pointing()

    def _on_pause_timeout(self) -> None:
        level = self._board.level
        if self._played == level.par:
            self.finished.emit()
            return
        self._display.stay_awake(5.0)
        move = level.solution[self._played]
        screw = self._state.screws.index(move.source)
        self._is_lifted = not self._is_lifted
        if self._is_lifted:
            self.workpiece.screws.lift(screw, not self._settings.values.reduced_motion)
            self.feedback.select(Vector3(*level.holes[move.source], 0))
            self.marks.point(level.holes[move.source], level.holes[move.target])
            self._pause.start(_LIFT_SECONDS)
        else:
            self.marks.stop_pointing()
            self.workpiece.screws.drive(screw, level.holes[move.target], locks=True)
            motion = self._board.motion(self._state, move)
            self._playback.play(RunningMove(motion, self._on_settled), self.workpiece.planks)

    def _on_settled(self, state: State) -> None:
        self._state = state

    def _on_playback_arrived(self, plank: int) -> None:
        self.workpiece.bring_home(plank, animated=not self._settings.values.reduced_motion)
        self.feedback.arrive(self._board.level.planks[plank])

    def _on_playback_finished(self) -> None:
        self.workpiece.rest(self._state, 0)
        self._played += 1
        self._pause.start(_LAST_SECONDS if self._state.won else _REST_SECONDS)
