"""Wood Bolts: turns taps into moves, and shows the puzzle that the level flow holds."""

from godot import Node3D, export, exposed, onready

from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.rules.puzzle.choice import Choice, Mode
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.state import Move, Reason, State
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.wood_bolts.coach import Coach
from scripts.wood_bolts.hand import Hand
from scripts.wood_bolts.hud import WoodBoltsHud
from scripts.wood_bolts.level_files import load_level
from scripts.wood_bolts.playback import Playback
from scripts.wood_bolts.stage import Stage
from scripts.wood_bolts.workpiece import Workpiece

_LESSON = Choice(Mode.CAMPAIGN, 1)


@exposed
class WoodBolts(Node3D):
    undo_seconds = export(float, default=0.35, range=(0.0, 1.0, 0.01))
    fast_forward_seconds = export(float, default=0.12, range=(0.0, 1.0, 0.01))
    victory_pause = export(float, default=0.35, range=(0.0, 2.0, 0.01))

    _device = autoload(Device)
    _settings = autoload(Settings)
    _flow = onready(PuzzleFlow, "PuzzleFlow")
    _stage = onready(Stage, "Stage")
    _workpiece = onready(Workpiece, "Workpiece")
    _hand = onready(Hand, "Workpiece/Hand")
    _playback = onready(Playback, "Playback")
    _hud = onready(WoodBoltsHud, "Hud")
    _coach = onready(Coach, "Hud/%Coach")

    def __init__(self) -> None:
        self._rules = WoodBoltsRules()

    def _ready(self) -> None:
        self._flow.begin(self._rules, self, load_level)
        self._hand.struck_wood.connect(self._coach.remark_no_hole)
        self._device.changed.connect(self._on_device_changed)

    def show_puzzle(self, puzzle: Puzzle[Level, State, Move, Motion, Reason]) -> None:
        self._puzzle, self._board = puzzle, self._rules.board(puzzle.level)
        self._playback.stop()
        self._hand.reset(puzzle.level.holes)
        self._workpiece.build(puzzle.level, puzzle.state)
        self._workpiece.show()
        self._on_hud_room_changed()
        self._twirl_screws()

    def show_state(self, cause: str) -> None:
        self._hand.put_down()
        self._snap(self.undo_seconds)

    def show_hint(self, move: Move | None) -> None:
        self._hand.point(move)

    def finish_motion(self) -> None:
        self._playback.settle_now()

    def _on_hand_reached(self, hole: int) -> None:
        """The player has tapped a hole, with a screw in it or not."""
        if self._hand.has_screw_at(hole):
            self._hand.toggle(hole)
        elif self._hand.held is None:
            self._hand.beckon()
            self._coach.remark_empty_handed()
        else:
            self._move(Move(self._hand.held, hole))

    def _move(self, move: Move) -> None:
        if self._playback.playing:
            self.finish_motion()
            self._snap(self.fast_forward_seconds)
        state = self._puzzle.state
        if state.won:
            return
        if self._board.refusal(state, move):
            self._hand.refuse(self._board.blockers(state, move.target))
            self._coach.remark_blocked()
            return
        self._flow.drop_hint()
        self._hand.drive(move)
        motion = self._board.motion(state, move)
        self._playback.play(motion, self._workpiece.planks, lambda rest: self._record(move, rest))

    def _record(self, move: Move, rest: State) -> None:
        # The outcome is known long before the eye has seen it.
        self._flow.victory_delay = self._playback.seconds_left + self.victory_pause
        self._puzzle.record(move, rest)

    def _snap(self, seconds: float) -> None:
        self._playback.stop()
        self._flow.victory_delay = seconds + self.victory_pause
        self._workpiece.rest(self._puzzle.state, 0 if self._still else seconds)

    def _on_flow_changed(self) -> None:
        self.finish_motion()
        state = self._puzzle.state
        self._hud.show_progress(self._flow)
        self._hand.offer(state, self._board.open_holes(state))
        self._advise()

    def _on_device_changed(self, kind: str) -> None:
        if self._flow.puzzle is not None:
            self._advise()

    def _advise(self) -> None:
        state = self._puzzle.state
        if state.won or self._flow.thinking or self._flow.offers_rewind:
            self._coach.hush()
        elif not self._board.open_holes(state):
            self._coach.say_stuck()
        elif self._flow.choice == _LESSON:
            self._coach.teach(holding=self._hand.held is not None, moves=self._puzzle.cost)
        else:
            self._coach.hush()

    def _on_playback_finished(self) -> None:
        self._workpiece.rest(self._puzzle.state, 0)
        if self._puzzle.won:
            self._twirl_screws()

    def _on_hud_room_changed(self) -> None:
        if self._workpiece.visible:
            self._stage.frame(self._workpiece, self._hud.room)

    def _twirl_screws(self) -> None:
        if not self._still:
            self._workpiece.screws.twirl()

    @property
    def _still(self) -> bool:
        return self._settings.values.reduced_motion
