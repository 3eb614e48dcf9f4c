"""Turns input into moves, and shows the puzzle that the level flow holds."""

from collections.abc import Set
from functools import partial

from godot import Node3D, Vector2, export, exposed, onready

from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.puzzle.stage.watcher import Watcher
from scripts.rules.outcome import Refusal
from scripts.rules.unbolt import lessons
from scripts.rules.unbolt.memory import saved_names, with_saved_names
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import Reason, Unscrew, blockers, free_bolts
from scripts.rules.unbolt.rules import UnboltPuzzle, UnboltRules
from scripts.rules.unbolt.toolbox import Toolbox
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.unbolt.bolt_cursor import BoltCursor
from scripts.unbolt.campaign import load_level
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.framing import Framing
from scripts.unbolt.holders import Holders
from scripts.unbolt.hud import UnboltHud
from scripts.unbolt.picking import bolt_at, prepare_picking
from scripts.unbolt.piece import Motion
from scripts.unbolt.placement import angle_showing, bolt_angle
from scripts.unbolt.sweep import Sweep
from scripts.unbolt.turntable import Turntable


@exposed
class Unbolt(Node3D):
    in_view_degrees = export(float, default=32.0)
    """A hinted or focused bolt is turned to within this angle of the camera."""

    _device = autoload(Device)
    _profile = autoload(Profile)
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

    def __init__(self) -> None:
        self._puzzle: UnboltPuzzle | None = None
        self._toolbox = Toolbox()

    def _ready(self) -> None:
        self._toolbox = Toolbox().with_unlocked(saved_names(self._profile.progress, "tools"))
        self._settings.changed.connect(self._apply_settings)
        self._device.changed.connect(self._on_device_changed)
        self._flow.begin(UnboltRules(), self, load_level)

    def show_puzzle(self, puzzle: UnboltPuzzle) -> None:
        glides_in = self._puzzle is not None and not self._settings.values.reduced_motion
        self._puzzle = puzzle
        self._toolbox = self._toolbox.put_down()
        self._turntable.reset(self._opening_angle(puzzle))
        self._sweep.cancel()
        self._holders.forget()
        self._contraption.build(puzzle.level, puzzle.state)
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
        result = self._flow.session.play(Unscrew(bolt, self._toolbox.selected))
        if isinstance(result, Refusal):
            self._refuse(self._puzzle, bolt, result.reason)
            return
        self._sound.play("unbolt/unscrew", pitch=pitch)
        self._device.vibrate(10)
        self._remember("lessons", lessons.learnt_in(self._puzzle.level, result.state))
        self._animate_to_state()
        self._refresh()

    def _refuse(self, puzzle: UnboltPuzzle, bolt: int, reason: Reason) -> None:
        color = puzzle.level.colors[bolt]
        self._sound.play("unbolt/wrong_colour")
        self._cat.notice_refusal()
        self._device.vibrate(30)
        self._contraption.refuse(bolt, blockers(puzzle.level, puzzle.state, bolt))
        self._holders.ask_about(bolt)
        if reason in (Reason.NO_TOOL, Reason.WRONG_TOOL):
            if self._toolbox.selected:
                self._hud.tool(self._toolbox.selected).flash_red()
            self._point_at_tool(color)
        else:
            self._hud.coach.explain(reason, color)

    def _point_at_tool(self, color: Color) -> None:
        self._hud.coach.explain(Reason.WRONG_TOOL, color)
        if not self._settings.values.reduced_motion:
            self._hud.tool(color).draw_attention()

    def _animate_to_state(self) -> None:
        assert self._puzzle is not None
        motion = Motion.CALM if self._settings.values.reduced_motion else Motion.FULL
        self._contraption.show_state(self._puzzle.state, motion)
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
        self._hud.show_progress(puzzle, self._flow.title)
        self._hud.show_tools(level.tools, self._toolbox)
        self._contraption.highlight(
            {b for b in free_bolts(level, state) if level.colors[b] == tool}
        )
        focused = self._cursor.bolt if self._cursor.shown else None
        self._contraption.mark_focused(focused)
        lesson = self._next_lesson(puzzle)
        self._hud.coach.teach(lesson, not puzzle.won)
        self._holders.follow(level, state, focused, lessons.example_for(level, state, lesson))

    def _next_lesson(self, puzzle: UnboltPuzzle) -> lessons.Lesson | None:
        learnt = saved_names(self._profile.progress, "lessons")
        has_tool = self._toolbox.selected is not None
        return lessons.next_lesson(puzzle.level, puzzle.state, has_tool, learnt)

    def _opening_angle(self, puzzle: UnboltPuzzle) -> float:
        """A level that teaches an obstacle opens with that obstacle at the front."""
        held = lessons.example_for(puzzle.level, puzzle.state, self._next_lesson(puzzle))
        if held is None:
            return 0.0
        return angle_showing(puzzle.level, held, blockers(puzzle.level, puzzle.state, held))

    def _turn_to_bolt(self, bolt: int) -> None:
        assert self._puzzle is not None
        self._turntable.bring_into_view(bolt_angle(self._puzzle.level, bolt), self.in_view_degrees)

    def _frame_camera(self, glide: bool = False) -> None:
        if self._puzzle is not None and self.is_inside_tree():
            self._camera.frame(self._puzzle.level, self._hud.stage, self._hud.is_short, glide)

    def _remember(self, shelf: str, names: Set[str]) -> bool:
        """Save learnt lessons or unlocked tools. Returns whether any of them was new."""
        if is_new := not names <= saved_names(self._profile.progress, shelf):
            self._profile.update(partial(with_saved_names, shelf=shelf, names=names))
        return is_new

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
        self._remember("lessons", {lessons.Lesson.SWEEP})
        self._unscrew(bolt, pitch=2 ** (count / 6))  # Each bolt sounds a whole tone higher.

    def _on_tool_picked(self, name: str) -> None:
        color = Color(name)
        was_locked = color not in self._toolbox.unlocked
        self._toolbox = self._toolbox.pick(color)
        self._sound.play("unbolt/unlock" if was_locked else "unbolt/tool_select")
        if was_locked:
            self._remember("tools", self._toolbox.unlocked)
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
            self._turntable.step(direction * 360 / self._puzzle.level.columns)

    def _on_turned(self) -> None:
        if self._remember("lessons", {lessons.Lesson.TURN}):
            self._refresh()

    def _on_device_changed(self, _kind: str) -> None:
        if self._device.points:
            self._cursor.shown = False
        self._refresh()

    def _on_sounded(self, name: str) -> None:
        self._sound.play(name)
        if name == "unbolt/plate_release":
            self._cat.notice_fall()
