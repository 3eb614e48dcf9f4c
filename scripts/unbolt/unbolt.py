"""Turns input into moves, and shows the puzzle that the level flow holds."""

from collections.abc import Iterator
from functools import partial

from godot import Node3D, Vector2, export, exposed, onready

from scripts.app.app import App
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.puzzle.puzzle_panels import PuzzlePanels
from scripts.puzzle.stage.watcher import Watcher
from scripts.rules.jobs import Sliced
from scripts.rules.outcome import Refusal
from scripts.rules.unbolt import lessons
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import Reason, Unscrew, free_bolts, holders, is_stuck
from scripts.rules.unbolt.rules import UnboltPuzzle
from scripts.rules.unbolt.toolbox import Toolbox
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.scheduler import Scheduler
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.unbolt.bolt_cursor import BoltCursor
from scripts.unbolt.campaign import ModelledRules, load_level
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.framing import Framing
from scripts.unbolt.holders import Holders
from scripts.unbolt.hud import UnboltHud
from scripts.unbolt.notebook import Notebook
from scripts.unbolt.picking import bolt_at, prepare_picking
from scripts.unbolt.piece import Motion
from scripts.unbolt.sweep import Sweep
from scripts.unbolt.turntable import Turntable

_STACK_DELAY = 1.05
_FIGURE_DELAY = 1.7  # The victory panel waits for the surprise to land.


@exposed
class Unbolt(Node3D):
    late_children = ("Hud", "Flow")

    in_view_degrees = export(float, default=32.0)
    """A hinted or focused bolt is turned to within this angle of the camera."""

    _app = autoload(App)
    _device = autoload(Device)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _camera = onready(Framing, "%Camera")
    _turntable = onready(Turntable, "%Turntable")
    _contraption = onready(Contraption, "%Contraption")
    _cursor = onready(BoltCursor, "%Cursor")
    _holders = onready(Holders, "%Holders")
    _sweep = onready(Sweep, "%Sweep")
    _cat = onready(Watcher, "%Cat")
    _hud = onready(UnboltHud, "%Hud")
    _flow = onready(PuzzleFlow, "%Flow")
    _panels = onready(PuzzlePanels, "%Flow/Front")

    def __init__(self) -> None:
        self._puzzle: UnboltPuzzle | None = None
        self._toolbox = Toolbox()

    def _ready(self) -> None:
        self._app.set_up(self._set_up())

    def _set_up(self) -> Iterator[None]:
        self._notebook = Notebook(self._profile)
        self._toolbox = Toolbox().with_unlocked(self._notebook.tools)
        self._contraption.discard = self._scheduler.discard
        self._hud.order.recipient = self._cat
        self._hud.order.fitted.connect(partial(self._on_sounded, "unbolt/tool_select"))
        self._settings.changed.connect(self._apply_settings)
        self._device.changed.connect(self._on_device_changed)
        yield from self._flow.begin_gradually(ModelledRules(), self, load_level)

    def prepare_level(self, level: Level) -> Sliced[None]:
        return self._contraption.prepare(level)

    def show_puzzle(self, puzzle: UnboltPuzzle) -> None:
        glides_in = self._puzzle is not None and not self._settings.values.reduced_motion
        self._puzzle = puzzle
        self._flow.victory_delay = _FIGURE_DELAY if puzzle.level.figure else _STACK_DELAY
        self._toolbox = self._toolbox.put_down()
        self._turntable.reset(self._notebook.opening_angle(puzzle), bool(puzzle.level.figure))
        self._sweep.cancel()
        self._holders.forget()
        self._contraption.build(puzzle.level, puzzle.state)
        self._hud.order.show_level(puzzle.level, puzzle.state)
        prepare_picking(self._contraption)
        self._cursor.follow(puzzle.level, puzzle.state, max(puzzle.level.colors))
        self._cursor.shown = False
        self._hud.coach.drop_remark()
        self._apply_settings()
        self._frame_camera(glides_in)
        if glides_in:
            self._turntable.spin_in()

    def show_state(self, cause: str) -> None:
        if cause == "restart":
            self._toolbox = self._toolbox.put_down()
        self._sweep.cancel()
        self._animate_to_state()

    def show_hint(self, move: Unscrew | None) -> None:
        self._contraption.mark_hinted(move.bolt if move else None)
        self._holders.forget()
        if move and move.tool and self._puzzle:
            self._cursor.follow(self._puzzle.level, self._puzzle.state, move.bolt)
            self._cursor.shown = not self._device.points
            self._turn_to_bolt(move.bolt)
            if move.tool != self._toolbox.selected:
                self._point_at_tool(move.tool)

    def finish_motion(self) -> None:
        """Every move goes through the session, so none is pending here."""

    def _unscrew(self, bolt: int, pitch: float = 1.0) -> None:
        assert self._puzzle is not None and self._flow.session is not None
        self._cat.watch(self._contraption.bolts[bolt].global_position)
        turn = self._puzzle.state.turn
        result = self._flow.session.play(Unscrew(bolt, self._toolbox.selected))
        if isinstance(result, Refusal):
            self._refuse(self._puzzle, bolt, result.reason)
            return
        self._sound.play("unbolt/unscrew", pitch=pitch)
        self._device.vibrate(10)
        self._notebook.remember("lessons", lessons.learnt_in(self._puzzle.level, result.state))
        cap = self._contraption.bolts[bolt].global_position
        self._animate_to_state(self._camera.unproject_position(cap))
        if result.state.turn > turn + 1:
            self._hud.coach.explain_run_on()
        self._refresh()

    def _refuse(self, puzzle: UnboltPuzzle, bolt: int, reason: Reason) -> None:
        color = puzzle.level.colors[bolt]
        self._sound.play("unbolt/wrong_colour")
        self._cat.notice_refusal()
        self._device.vibrate(30)
        self._contraption.refuse(bolt, holders(puzzle.level, puzzle.state, bolt))
        self._holders.ask_about(bolt)
        if reason in (Reason.NO_TOOL, Reason.WRONG_TOOL):
            if self._toolbox.selected:
                self._hud.tool(self._toolbox.selected).flash_red()
            self._point_at_tool(color)
        else:
            self._hud.coach.explain(reason, color)
        if reason is Reason.DISH_FULL:
            self._hud.order.raise_alarm()

    def _point_at_tool(self, color: Color) -> None:
        self._hud.coach.explain(Reason.WRONG_TOOL, color)
        if not self._settings.values.reduced_motion:
            self._hud.tool(color).draw_attention()

    def _animate_to_state(self, cap: Vector2 | None = None) -> None:
        assert self._puzzle is not None
        motion = Motion.CALM if self._settings.values.reduced_motion else Motion.FULL
        self._contraption.show_state(self._puzzle.state, motion)
        self._hud.order.show_state(self._puzzle.state, motion, cap)
        self._cursor.follow(self._puzzle.level, self._puzzle.state)
        self._holders.forget()
        self._hud.coach.drop_remark()
        if self._cursor.shown and self._cursor.bolt is not None:
            self._turn_to_bolt(self._cursor.bolt)

    def _refresh(self) -> None:
        """Update the HUD, the highlights and the coach. No piece moves."""
        if (puzzle := self._puzzle) is None:
            return
        level = puzzle.level
        state = puzzle.state
        tool = self._toolbox.selected
        self._hud.show_progress(self._flow)
        self._hud.show_tools(level.tools, self._toolbox)
        self._contraption.highlight(
            {b for b in free_bolts(level, state) if level.colors[b] == tool}
        )
        focused = self._cursor.bolt if self._cursor.shown else None
        self._contraption.mark_focused(focused)
        lesson = self._notebook.next_lesson(puzzle, tool is not None)
        stuck = is_stuck(level, state)
        self._hud.coach.teach(None if stuck else lesson, not puzzle.won and not stuck)
        self._holders.follow(level, state, focused, lessons.example_for(level, state, lesson))
        if stuck and not self._flow.thinking and not self._flow.offers_rewind:
            self._flow.hint()  # It finds none, and so offers to rewind.

    def _turn_to_bolt(self, bolt: int) -> None:
        self._turntable.bring_into_view(self._contraption.angle_of(bolt), self.in_view_degrees)

    def _frame_camera(self, glide: bool = False) -> None:
        if self._puzzle is not None and self.is_inside_tree():
            self._panels.place_rewind(self._hud.offer_height)
            self._panels.place_bring_back(self._hud.offer_depth)
            self._camera.frame(
                self._puzzle.level,
                self._contraption.figure,
                self._hud.stage,
                self._hud.is_short,
                glide,
            )

    def _apply_settings(self) -> None:
        animated = not self._settings.values.reduced_motion
        self._turntable.glides = animated
        self._contraption.set_animated(animated)

    def _on_tapped(self, position: Vector2) -> None:
        if (bolt := bolt_at(self._contraption, self._camera, position)) is not None:
            self._unscrew(bolt)
        else:
            self._holders.forget()

    def _on_swept(self, bolt: int, count: int) -> None:
        self._notebook.remember("lessons", {lessons.Lesson.SWEEP})
        self._unscrew(bolt, pitch=2 ** (count / 6))  # Each bolt sounds a whole tone higher.

    def _on_tool_picked(self, name: str) -> None:
        color = Color(name)
        was_locked = color not in self._toolbox.unlocked
        self._toolbox = self._toolbox.pick(color)
        self._sound.play("unbolt/unlock" if was_locked else "unbolt/tool_select")
        if was_locked:
            self._notebook.remember("tools", self._toolbox.unlocked)
        self._hud.coach.drop_remark()
        self._refresh()

    def _on_tool_stepped(self, step: int) -> None:
        assert self._puzzle is not None
        self._on_tool_picked(self._toolbox.neighbour(self._puzzle.level.tools, step))

    def _on_cursor_moved(self) -> None:
        self._holders.forget()
        self._hud.coach.drop_remark()
        if self._cursor.bolt is not None:
            self._turn_to_bolt(self._cursor.bolt)
        self._refresh()

    def _on_turn_pressed(self, direction: int) -> None:
        if self._puzzle is not None:
            self._turntable.step_round(self._puzzle.level, direction)

    def _on_turned(self) -> None:
        if self._notebook.remember("lessons", {lessons.Lesson.TURN}):
            self._refresh()

    def _on_device_changed(self, _kind: str) -> None:
        if self._device.points:
            self._cursor.shown = False
        self._refresh()

    def _on_sounded(self, name: str) -> None:
        self._sound.play(name)
        if name == "unbolt/plate_release":
            self._cat.notice_fall()
