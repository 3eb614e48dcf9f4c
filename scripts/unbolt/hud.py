"""The bars around the contraption. In a narrow window the tools move to a bar at the bottom."""

from collections.abc import Sequence
from functools import partial

from godot import (
    BoxContainer,
    Button,
    CanvasLayer,
    Control,
    Label,
    Object,
    Rect2,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.app.app import App
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.toolbox import Toolbox
from scripts.services.autoload import autoload
from scripts.unbolt.coach import Coach
from scripts.unbolt.order_card import OrderCard
from scripts.unbolt.tool_button import ToolButton


@exposed
class UnboltHud(CanvasLayer):
    narrow_below = export(float, default=636.0)
    short_below = export(float, default=480.0)
    arrows_apart = export(float, default=580.0)
    coach_room = export(float, default=60.0)
    aside_width = export(float, default=184.0)
    """The width of the coach in a short window, where it stands beside the contraption."""

    bar_room = export(float, default=84.0)
    top_bar_room = export(float, default=80.0)
    order_aside_width = export(float, default=250.0)
    order_width = export(float, default=440.0)

    tool_picked = signal(str)
    turn_pressed = signal(int)
    undo_pressed = signal()
    redo_pressed = signal()
    reset_pressed = signal()
    hint_pressed = signal()
    stage_changed = signal()

    coach = onready(Coach, "%Coach")
    order = onready(OrderCard, "%Order")
    _app = autoload(App)
    _stage = onready(Control, "%Stage")
    _tools = onready(Control, "%Tools")
    _extras = onready(Control, "%Extras")
    _bar_start = onready(Control, "%BarStart")
    _bar_end = onready(Control, "%BarEnd")
    _bottom_bar = onready(Control, "%BottomBar")
    _foot = onready(Control, "%Foot")
    _aside = onready(Control, "%Aside")
    _middle = onready(Control, "%Middle")
    _tray = onready(Control, "%Tray")
    _shelf = onready(Control, "%Shelf")
    _status = onready(Control, "%Status")
    _heading = onready(BoxContainer, "%Heading")
    _level_name = onready(Label, "%LevelName")
    _title = onready(Label, "%Title")
    _score = onready(Label, "%Score")
    _counter = onready(Label, "%Counter")
    _undo = onready(Button, "%Undo")
    _redo = onready(Button, "%Redo")
    _hint = onready(Button, "%Hint")
    _turn_left = onready(Button, "%TurnLeft")
    _turn_right = onready(Button, "%TurnRight")

    def __init__(self) -> None:
        self._flow: PuzzleFlow | None = None

    def _ready(self) -> None:
        self.order.visibility_changed.connect(self._arrange, Object.CONNECT_DEFERRED)
        self._buttons: dict[Color, ToolButton] = {}
        for button in self._tools.get_children():
            self._buttons[Color(button.color)] = button
            button.pressed.connect(partial(self.tool_picked.emit, button.color))
        self._undo.pressed.connect(self.undo_pressed.emit)
        self._redo.pressed.connect(self.redo_pressed.emit)
        self._hint.pressed.connect(self.hint_pressed.emit)
        self.get_node("%Reset").pressed.connect(self.reset_pressed.emit)
        self._turn_left.pressed.connect(partial(self.turn_pressed.emit, -1))
        self._turn_right.pressed.connect(partial(self.turn_pressed.emit, 1))
        self.get_node("%Pause").pressed.connect(self._app.open_pause)
        self.get_viewport().size_changed.connect(self._arrange)
        self._arrange()

    @property
    def is_short(self) -> bool:
        """Whether the window is like a phone held sideways, with no height to spare."""
        window = self.get_viewport().get_visible_rect().size
        return not self._bottom_bar.visible and window.y < self.short_below

    @property
    def stage(self) -> Rect2:
        """The part of the viewport that is left free for the contraption."""
        whole = self._stage.get_global_rect()
        if self.is_short:
            return whole.grow_individual(-self.aside_width, 0, -self.aside_width, 0)
        heading = self._status.get_combined_minimum_size().y if self._bottom_bar.visible else 0.0
        left = self.order_aside_width if self.order.visible and not heading else 0.0
        # Where there is room, the same margin on the right keeps the contraption in the middle.
        right = min(left, max(0.0, whole.size.x - left - whole.size.y))
        return whole.grow_individual(-left, -heading, -right, -self.coach_room)

    @property
    def corner(self) -> Vector2:
        """The top right corner of what lies below the top bar."""
        whole = self._stage.get_global_rect()
        return Vector2(whole.end.x, whole.position.y)

    @property
    def offer_height(self) -> float:
        """How far up an offer must stand, to leave the tools and the cat's order in view."""
        if not self._tray.visible:
            return self.bar_room
        return self.bar_room + self.order.get_combined_minimum_size().y + 4

    @property
    def offer_depth(self) -> float:
        """How far down an offer must stand, to leave a narrow window's heading in view."""
        heading = self._status.get_combined_minimum_size().y if self._bottom_bar.visible else 0.0
        return self.top_bar_room + heading

    def show_progress(self, flow: PuzzleFlow) -> None:
        if flow.session is None:
            return
        self._flow = flow
        puzzle = flow.session.puzzle
        self._title.text = flow.title
        name = flow.level_name
        self._level_name.text = name if self._heading.vertical else f"• {name}"
        self._level_name.visible = bool(name)
        self._counter.text = f"{len(puzzle.state.removed)}/{len(puzzle.level.colors)}"
        score = self.tr("Tool changes: {cost}\nPar: {par}")
        if not puzzle.level.has_obstacles:
            score = self.tr("Any order\nwill do!")
        if self._bottom_bar.visible:  # Two low lines leave a narrow window's middle free.
            score = score.replace("\n", "   " if puzzle.level.has_obstacles else " ")
        self._score.text = score.format(cost=puzzle.cost, par=flow.session.par_text)
        self._undo.disabled = not puzzle.can_undo
        self._redo.visible = puzzle.can_redo
        # On a phone, the victory card comes to lie where the arrows are.
        self._turn_left.visible = self._turn_right.visible = not puzzle.won
        self._hint.disabled = puzzle.won

    def show_tools(self, used: Sequence[Color], toolbox: Toolbox) -> None:
        for color, button in self._buttons.items():
            button.show_state(color in used, color in toolbox.unlocked, color == toolbox.selected)

    def tool(self, color: Color) -> ToolButton:
        return self._buttons[color]

    def _arrange(self) -> None:
        if not self.is_inside_tree():
            return
        window = self.get_viewport().get_visible_rect().size
        narrow = window.y > window.x or window.x < self.narrow_below
        self._bottom_bar.visible = narrow
        fills = narrow or self.is_short
        self._foot.size_flags_horizontal = (
            Control.SIZE_FILL if fills else Control.SIZE_SHRINK_CENTER
        )
        self._foot.custom_minimum_size = Vector2(0 if fills else self.arrows_apart, 0)
        self._aside.custom_minimum_size = Vector2(self.aside_width, 0)
        homes: dict[Control, Control] = {
            self._tools: self._bottom_bar if narrow else self._bar_start,
            self._extras: self._bar_start if narrow else self._bar_end,
            self.coach: self._aside if self.is_short else self._middle,
        }
        for control, home in homes.items():
            if control.get_parent() != home:
                control.reparent(home, False)
        self.coach.fit()
        self._heading.vertical = not narrow
        self._heading.add_theme_constant_override("separation", 5 if narrow else -2)
        self._arrange_order(window)
        if self._flow is not None:
            self.show_progress(self._flow)

    def _arrange_order(self, window: Vector2) -> None:
        """It stands beside the contraption, or in a narrow window under it."""
        narrow = self._bottom_bar.visible
        home = self._tray if narrow else self._shelf
        if self.order.get_parent() != home:
            self.order.reparent(home, False)
        self._tray.visible = self.order.visible and narrow
        beside = self.aside_width if self.is_short else self.order_aside_width
        self.order.fit(min(self.order_width, window.x - 24) if narrow else beside, not narrow)

    def _on_stage_item_rect_changed(self) -> None:
        self.stage_changed.emit()
