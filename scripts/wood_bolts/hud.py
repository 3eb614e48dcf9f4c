"""The plaque, the coach and the buttons. In a wide window the last two stand beside the board."""

from godot import (
    BoxContainer,
    Button,
    CanvasLayer,
    Control,
    Rect2,
    Vector2,
    exposed,
    onready,
    signal,
)

from scripts.app.app import App
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.services.autoload import autoload
from scripts.ui.safe_area import SafeArea
from scripts.wood_bolts.coach import Coach
from scripts.wood_bolts.framing import Room
from scripts.wood_bolts.plaque import Plaque

_GAP_PX = 4
_INTO_PADDING_PX = 6  # With this, eleven rows of 44 px fit into a window 540 high.
_SIDE_PX = 176  # The coach and the buttons get this much on each side of a wide room.
_NARROWEST_BOARD = 0.66  # This is the width of the tallest board over its height.
_COACH_WIDTH_PX = 328
_COACH_HEIGHT_PX = 64  # This holds two lines, and the gap under them.


@exposed
class WoodBoltsHud(CanvasLayer):
    room_changed = signal()
    undo_pressed = signal()
    redo_pressed = signal()
    hint_pressed = signal()
    restart_pressed = signal()

    _app = autoload(App)
    _safe = onready(SafeArea, "Safe")
    _frame = onready(Control, "%Frame")
    _plaque = onready(Plaque, "%Plaque")
    _coach = onready(Coach, "%Coach")
    _bottom = onready(BoxContainer, "%Bottom")
    _buttons = onready(Control, "%Buttons")
    _row = onready(Control, "%Row")
    _undo = onready(Button, "%Undo")
    _redo = onready(Button, "%Redo")
    _hint = onready(Button, "%Hint")
    _restart = onready(Button, "%Restart")

    def __init__(self) -> None:
        self._wide = False
        self._board = Rect2()

    def _ready(self) -> None:
        self._undo.pressed.connect(self.undo_pressed.emit)
        self._redo.pressed.connect(self.redo_pressed.emit)
        self._hint.pressed.connect(self.hint_pressed.emit)
        self._restart.pressed.connect(self.restart_pressed.emit)
        self._frame.item_rect_changed.connect(self._arrange)
        self._coach.text_changed.connect(self._place_coach)
        self._arrange()

    def room(self, *, with_lesson: bool) -> Room:
        """Where the board can be without lying under a button, or under a lesson."""
        frame = self._frame.get_rect()
        plaque = self._plaque.get_combined_minimum_size().y
        if self._wide:
            rect = frame.grow_individual(-_SIDE_PX, -plaque, -_SIDE_PX, _INTO_PADDING_PX)
            return Room(rect, wide=True)
        below = self._row.get_combined_minimum_size().y + with_lesson * _COACH_HEIGHT_PX
        side = self._safe.padding
        rect = frame.grow_individual(side, -plaque - _GAP_PX, side, -below - _GAP_PX)
        return Room(rect, wide=False)

    def keep_clear_of(self, board: Rect2) -> None:
        self._board = board
        self._place_coach()

    def show_progress(self, flow: PuzzleFlow) -> None:
        assert flow.session is not None and flow.puzzle is not None
        score = self.tr("Moves: {cost} • Par: {par}")
        self._plaque.show_level(
            flow.title,
            flow.level_name,
            score.format(cost=flow.puzzle.cost, par=flow.session.par_text),
        )
        self._undo.disabled = not flow.can_undo
        self._redo.disabled = not flow.can_redo
        self._hint.disabled = flow.puzzle.won
        self._hint.text = self.tr("Thinking…") if flow.thinking else self.tr("Hint")

    def _arrange(self) -> None:
        # A long tip stretches the frame until it is wrapped, which must not turn the layout.
        size = self._frame.size.min(self.get_viewport().get_visible_rect().size)
        wide = size.x > 2 * _SIDE_PX + _NARROWEST_BOARD * size.y
        if wide != self._wide:
            self._wide = wide
            self._plaque.set_slim(wide)
            self._bottom.vertical = not wide
            beside = Control.SIZE_EXPAND | Control.SIZE_SHRINK_END
            self._buttons.size_flags_horizontal = beside if wide else Control.SIZE_SHRINK_CENTER
            self._hint.reparent(self._buttons if wide else self._row, False)
            self._hint.get_parent().move_child(self._hint, 0 if wide else 1)
        self.room_changed.emit()

    def _place_coach(self) -> None:
        """Under a board that leaves it no room, the coach speaks from the plaque."""
        frame = self._frame.get_rect()
        beside = self._board.position.x - frame.position.x - 2 * _GAP_PX
        width = min(beside if self._wide else frame.size.x, _COACH_WIDTH_PX)
        below = frame.end.y - self._row.get_combined_minimum_size().y - self._board.end.y
        cramped = not self._wide and below < _COACH_HEIGHT_PX
        self._coach.custom_minimum_size = Vector2(max(width, 0), 0)
        self._coach.visible = bool(self._coach.text) and not cramped
        self._plaque.show_advice(self._coach.text if cramped else "")

    def _on_pause_pressed(self) -> None:
        self._app.open_pause()
