from collections.abc import Callable
from dataclasses import replace
from functools import partial

from godot import Button, Container, Control, GridContainer, PackedScene, export, exposed, onready

from scripts.maker.chip import Chip, load_icon
from scripts.rules.maker.tools import Brush, Dial, Tool

_PER_PAGE = 6


@exposed
class Palette(GridContainer):
    """The tools, and the dials of the one in hand. A narrow window shows a page at a time."""

    tool_button = export(PackedScene)
    chip = export(PackedScene)
    dials = export(Container)

    _more = onready(Button, "More")

    def __init__(self) -> None:
        self._buttons: dict[Tool, Button] = {}
        self._chips: list[tuple[Chip, Dial, str]] = []
        self._brush: Brush | None = None
        self._page = 0
        self._is_paged = True

    def offer(self, tools: tuple[Tool, ...], choose: Callable[[Brush], None]) -> None:
        self._choose = choose
        for tool in tools:
            button = self._buttons[tool] = self.tool_button.instantiate()
            button.text = tool.title
            button.icon = load_icon(tool.icon)
            button.pressed.connect(partial(self._on_tool_pressed, tool))
            self.add_child(button)
        self._more.move_to_front()

    @property
    def chosen_button(self) -> Control:
        button = None if self._brush is None else self._buttons[self._brush.tool]
        return button if button is not None and button.visible else self._more

    def set_paged(self, paged: bool) -> None:
        self._is_paged = paged
        self._show_page()

    def show_brush(self, brush: Brush) -> None:
        if self._brush is None or brush.tool != self._brush.tool:
            self._page = list(self._buttons).index(brush.tool) // _PER_PAGE
            self._build_dials(brush.tool)
        self._brush = brush
        for tool, button in self._buttons.items():
            button.set_pressed_no_signal(tool == brush.tool)
        for chip, dial, choice in self._chips:
            chip.show_chosen(brush.choice(dial) == choice)
        self._show_page()

    def _show_page(self) -> None:
        is_paged = self._is_paged and len(self._buttons) > _PER_PAGE + 1
        self._more.visible = is_paged
        self.columns = _PER_PAGE + 1 if self._is_paged else _PER_PAGE
        for index, button in enumerate(self._buttons.values()):
            button.visible = not is_paged or index // _PER_PAGE == self._page

    def _build_dials(self, tool: Tool) -> None:
        for chip, _, _ in self._chips:
            chip.hide()
            chip.queue_free()
        self._chips = []
        for dial in tool.dials:
            for choice in dial.choices:
                chip = self.chip.instantiate()
                self.dials.add_child(chip)
                chip.show_choice(dial, choice)
                chip.pressed.connect(partial(self._on_chip_pressed, dial, choice.name))
                self._chips.append((chip, dial, choice.name))

    def _on_tool_pressed(self, tool: Tool) -> None:
        assert self._brush is not None
        self._choose(replace(self._brush, tool=tool))

    def _on_chip_pressed(self, dial: Dial, choice: str) -> None:
        assert self._brush is not None
        self._choose(self._brush.turned(dial, choice))

    def _on_more_pressed(self) -> None:
        self._page += 1
        if self._page * _PER_PAGE >= len(self._buttons):
            self._page = 0
        self._show_page()
