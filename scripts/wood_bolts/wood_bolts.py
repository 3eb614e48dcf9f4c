"""Wood Bolts: turns taps into moves, and shows the puzzle that the level flow holds."""

from collections.abc import Iterator

from godot import Node3D, export, exposed, onready

from scripts.app.app import App
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.rules.jobs import Sliced
from scripts.rules.outcome import Refusal
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.state import Move, Reason, State
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.wood_bolts.coach import Coach
from scripts.wood_bolts.framing import fit_board
from scripts.wood_bolts.hand import Hand
from scripts.wood_bolts.hud import WoodBoltsHud
from scripts.wood_bolts.lessons import cause_of_loss, has_lesson
from scripts.wood_bolts.level_files import load_level
from scripts.wood_bolts.playback import Playback
from scripts.wood_bolts.stage import Stage
from scripts.wood_bolts.workpiece import Workpiece


@exposed
class WoodBolts(Node3D):
    late_children = ("Hud", "PuzzleFlow")

    undo_seconds = export(float, default=0.35, range=(0.0, 1.0, 0.01))
    fast_forward_seconds = export(float, default=0.12, range=(0.0, 1.0, 0.01))
    victory_pause = export(float, default=0.35, range=(0.0, 2.0, 0.01))

    _app = autoload(App)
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
        self._app.set_up(self._set_up())

    def _set_up(self) -> Iterator[None]:
        yield from self._flow.begin_gradually(self._rules, self, load_level)
        self._hand.struck_wood.connect(self._coach.remark_no_hole)
        self._hand.struck_plug.connect(self._coach.remark_plugged)
        self._hand.showed_layer.connect(self._coach.remark_layer)
        self._device.changed.connect(self._on_device_changed)

    def prepare_level(self, level: Level) -> Sliced[None]:
        return self._workpiece.prepare(level)

    def show_puzzle(self, puzzle: Puzzle[Level, State, Move, Motion, Reason]) -> None:
        self._puzzle = puzzle
        self._board = self._rules.board(puzzle.level)
        has_homes = any(plank.home for plank in puzzle.level.planks)
        self._flow.victory_title = _("All in place!") if has_homes else _("All planks down!")
        self._playback.stop()
        self._hand.reset(puzzle.level.holes)
        self._workpiece.build(puzzle.level, puzzle.state)
        self._workpiece.show()
        self._on_hud_room_changed()
        self._twirl_screws()

    def show_state(self, cause: str) -> None:
        self._hand.put_down()
        self._show_resting_state(self.undo_seconds)

    def show_hint(self, move: Move | None) -> None:
        self._hand.point(move)

    def finish_motion(self) -> None:
        """Every move goes through the session, so none is pending here."""

    def _on_hand_reached(self, hole: int) -> None:
        """The player has tapped a hole, with a screw in it or not."""
        if self._hand.has_screw_at(hole):
            self._hand.toggle(hole)
        elif self._hand.held is None:
            self._hand.show_what_can_be_lifted()
            self._coach.remark_empty_handed()
        else:
            self._move(Move(self._hand.held, hole))

    def _move(self, move: Move) -> None:
        session = self._flow.session
        assert session is not None
        if self._playback.playing:
            session.settle()
            self._show_resting_state(self.fast_forward_seconds)
        running = session.begin(move)
        if not isinstance(running, Refusal):
            self._hand.drive(move)
            self._playback.play(running, self._workpiece.planks)
        elif running.reason is not Reason.WON:
            self._hand.refuse(self._board.blockers(self._puzzle.state, move.target))
            self._coach.remark_blocked()

    def _show_resting_state(self, seconds: float) -> None:
        self._playback.stop()
        self._flow.victory_delay = seconds + self.victory_pause
        self._workpiece.rest(self._puzzle.state, seconds if self._is_animated else 0)

    def _on_flow_changed(self) -> None:
        self._hud.show_progress(self._flow)
        if self._flow.session is not None and self._flow.session.is_moving:
            return  # The puzzle still holds the position from before the move.
        if self._playback.playing:
            # A win is known long before the player has seen the planks fall.
            self._flow.victory_delay = self._playback.seconds_left + self.victory_pause
        state = self._puzzle.state
        self._hand.offer(state, self._board.open_holes(state))
        self._flow.cause_of_loss = cause_of_loss(self._puzzle.level, state)
        self._update_coach()

    def _on_device_changed(self, kind: str) -> None:
        if self._flow.puzzle is not None:
            self._update_coach()

    def _update_coach(self) -> None:
        state = self._puzzle.state
        if state.won or state.lost or self._flow.thinking or self._flow.offers_rewind:
            self._coach.clear_advice()
        elif not self._board.open_holes(state):
            self._coach.say_stuck()
        elif self._puzzle.level.has_hardware:
            self._coach.teach_hardware(self._puzzle.level, state, self._puzzle.cost)
        elif (choice := self._flow.choice) and has_lesson(choice):
            self._coach.teach(choice.number, self._puzzle.cost, holding=self._hand.held is not None)
        else:
            self._coach.clear_advice()

    def _on_playback_finished(self) -> None:
        self._workpiece.rest(self._puzzle.state, 0)
        if self._puzzle.won:
            self._twirl_screws()
        elif self._puzzle.state.lost and not self._flow.offers_rewind:
            self._flow.hint()  # There is none, so the flow offers to rewind.

    def _on_playback_arrived(self, plank: int) -> None:
        self._workpiece.bring_home(plank, animated=self._is_animated)
        self._hand.feedback.arrive(self._puzzle.level.planks[plank])

    def _on_hand_asked_about(self, plank: int) -> None:
        self._coach.remark_home(self._puzzle.level.planks[plank])

    def _on_hud_room_changed(self) -> None:
        if not self._workpiece.visible:
            return
        room = self._hud.room(
            with_lesson=has_lesson(self._flow.choice) or self._puzzle.level.has_hardware
        )
        framing = fit_board(self._puzzle.level.columns, self._puzzle.level.rows, room)
        self._workpiece.cut_board(framing.side_columns)
        self._stage.frame(framing, room.rect)
        self._hud.keep_clear_of(framing.rect)

    def _twirl_screws(self) -> None:
        if self._is_animated:
            self._workpiece.screws.twirl()

    @property
    def _is_animated(self) -> bool:
        return not self._settings.values.reduced_motion
