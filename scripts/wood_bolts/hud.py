"""The level's plaque and the buttons. In a wide window the bottom bar parts for the board."""

from godot import (
    BoxContainer,
    Button,
    CanvasLayer,
    Control,
    Label,
    Rect2,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.app.app import App
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.services.autoload import autoload
from scripts.ui.safe_area import SafeArea

_GAP_PX = 6
_BOTH_SIDES_PX = 600  # The coach and the buttons need this much beside the board.


@exposed
class WoodBoltsHud(CanvasLayer):
    wide_above = export(float, default=1.55, range=(1.0, 3.0, 0.05))
    """The window counts as wide when its width over its height is above this."""

    room_changed = signal()
    undo_pressed = signal()
    redo_pressed = signal()
    hint_pressed = signal()
    restart_pressed = signal()

    _app = autoload(App)
    _safe = onready(SafeArea, "Safe")
    _frame = onready(Control, "%Frame")
    _plaque = onready(Control, "%Plaque")
    _title = onready(Label, "%Title")
    _score = onready(Label, "%Score")
    _bottom = onready(BoxContainer, "%Bottom")
    _buttons = onready(Control, "%Buttons")
    _undo = onready(Button, "%Undo")
    _redo = onready(Button, "%Redo")
    _hint = onready(Button, "%Hint")
    _restart = onready(Button, "%Restart")

    def _ready(self) -> None:
        self._undo.pressed.connect(self.undo_pressed.emit)
        self._redo.pressed.connect(self.redo_pressed.emit)
        self._hint.pressed.connect(self.hint_pressed.emit)
        self._restart.pressed.connect(self.restart_pressed.emit)
        self._frame.item_rect_changed.connect(self._arrange)
        self._arrange()

    @property
    def room(self) -> Rect2:
        """Where the board can be without lying under a button."""
        side = self._frame.position.x - self._safe.padding
        top = self._frame.position.y + self._plaque.get_combined_minimum_size().y + _GAP_PX
        bottom = self._frame.get_rect().end.y
        if self._bottom.vertical:
            bottom -= self._buttons.get_combined_minimum_size().y + _GAP_PX
        width = self._frame.size.x + 2 * self._safe.padding
        return Rect2(Vector2(side, top), Vector2(width, bottom - top))

    def show_progress(self, flow: PuzzleFlow) -> None:
        assert flow.puzzle is not None
        score = self.tr("Moves: {cost} • Par: {par}")
        self._title.text = flow.title
        self._score.text = score.format(cost=flow.puzzle.cost, par=flow.puzzle.par)
        self._undo.disabled = not flow.can_undo
        self._redo.disabled = not flow.can_redo
        self._hint.disabled = flow.puzzle.won
        self._hint.text = self.tr("Thinking…") if flow.thinking else self.tr("Hint")

    def _arrange(self) -> None:
        size = self._frame.size
        wide = size.aspect() > self.wide_above and size.x > _BOTH_SIDES_PX + size.y / 2
        self._bottom.vertical = not wide
        beside = Control.SIZE_EXPAND | Control.SIZE_SHRINK_END
        self._buttons.size_flags_horizontal = beside if wide else Control.SIZE_SHRINK_CENTER
        self.room_changed.emit()

    def _on_pause_pressed(self) -> None:
        self._app.open_pause()
