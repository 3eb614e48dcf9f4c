"""The bars around the contraption. In a narrow window the tools move to a bar at the bottom."""

from collections.abc import Sequence
from functools import partial

from godot import Button, CanvasLayer, Control, Label, Rect2, Vector2, export, exposed, onready, signal

from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.rules import UnboltPuzzle
from scripts.rules.unbolt.toolbox import Toolbox
from scripts.unbolt.tool_button import ToolButton


@exposed
class UnboltHud(CanvasLayer):
    narrow_below = export(float, default=620.0)

    tool_picked = signal(str)
    stage_changed = signal()

    _stage = onready(Control, "%Stage")
    _tools = onready(Control, "%Tools")
    _status = onready(Control, "%Status")
    _bar_start = onready(Control, "%BarStart")
    _bottom_bar = onready(Control, "%BottomBar")
    _status_card = onready(Control, "%StatusCard")
    _title = onready(Label, "%Title")
    _score = onready(Label, "%Score")
    _counter = onready(Label, "%Counter")
    _undo = onready(Button, "%Undo")
    _redo = onready(Button, "%Redo")
    _hint = onready(Button, "%Hint")

    def _ready(self) -> None:
        self._buttons: dict[Color, ToolButton] = {}
        for button in self._tools.get_children():
            self._buttons[Color(button.color)] = button
            button.pressed.connect(partial(self._on_tool_pressed, button.color))
        self.get_viewport().size_changed.connect(self._arrange)
        self._arrange()

    @property
    def stage(self) -> Rect2:
        return self._stage.get_global_rect()

    def show_progress(self, puzzle: UnboltPuzzle, title: str) -> None:
        self._title.text = title
        self._counter.text = f"{len(puzzle.state.removed)}/{len(puzzle.level.colors)}"
        score = self.tr("Changes {changes} • Par {par}")
        self._score.text = score.format(changes=puzzle.cost, par=puzzle.par)
        self._undo.disabled = not puzzle.can_undo
        self._redo.disabled = not puzzle.can_redo
        self._hint.disabled = puzzle.won

    def show_tools(self, used: Sequence[Color], toolbox: Toolbox) -> None:
        for color, button in self._buttons.items():
            button.show_state(color in used, color in toolbox.unlocked, color == toolbox.selected)

    def beckon(self, tool: Color) -> None:
        self._buttons[tool].beckon()

    def _arrange(self) -> None:
        window: Vector2 = self.get_viewport().get_visible_rect().size
        narrow = window.y > window.x or window.x < self.narrow_below
        self._bottom_bar.visible, self._status_card.visible = narrow, not narrow
        homes = (self._bottom_bar, self._bar_start) if narrow else (self._bar_start, self._status_card)
        for control, home in zip((self._tools, self._status), homes, strict=True):
            if control.get_parent() != home:
                control.reparent(home, False)

    def _on_tool_pressed(self, color: str) -> None:
        self.tool_picked.emit(color)

    def _on_stage_item_rect_changed(self) -> None:
        self.stage_changed.emit()
