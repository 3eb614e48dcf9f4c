"""A row of pictures, from which the player picks a figure to start from, or a plain stack."""

from collections.abc import Callable
from functools import partial

from godot import (
    Button,
    Control,
    PackedScene,
    PanelContainer,
    ResourceLoader,
    ScrollContainer,
    Texture2D,
    export,
    exposed,
    load,
    onready,
    start,
)

from scripts.rules.text import translatable as _
from scripts.rules.unbolt.figure import Figure
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.edits import Edit, StartOver
from scripts.rules.unbolt.maker.shelf import Shelf

STACK = "stack"


@exposed
class FigureStrip(PanelContainer):
    choice_scene = export(PackedScene)

    _scroll = onready(ScrollContainer, "%Scroll")
    _row = onready(Control, "%Row")

    def __init__(self) -> None:
        self.make: Callable[[Edit], object] = lambda _edit: None
        self.buttons: dict[str, Button] = {}
        self._kinds: dict[str, set[str]] = {}
        self._current = STACK

    @property
    def current(self) -> Button:
        """The button of the figure on the table, or else the first that is shown."""
        buttons = self.buttons[self._current], *self.buttons.values()
        return next(button for button in buttons if button.visible)

    def show_kind(self, shelf: Shelf, kind: str) -> None:
        """The simplest figures come first. Nothing is read until the strip is first shown."""
        if not self.buttons:
            figures = [shelf.figure(name) for name in shelf.names]
            figures.sort(key=lambda each: (bool(each.arms and each.rings), len(each.seats)))
            for figure in (None, *figures):
                self._add_choice(figure)
        for name, button in self.buttons.items():
            button.visible = kind == "all" or kind in self._kinds[name]
        self._show_current()

    def show_draft(self, draft: Level) -> None:
        self._current = draft.figure.name if draft.figure else STACK
        self._show_current()

    def _show_current(self) -> None:
        for name, button in self.buttons.items():
            button.theme_type_variation = "NextTile" if name == self._current else "Tile"
        if self.buttons and self.visible:
            start(self._reveal_current())

    async def _reveal_current(self) -> None:
        await self.get_tree().process_frame  # The row has not been laid out yet.
        self._scroll.ensure_control_visible(self.current)

    def _add_choice(self, figure: Figure | None) -> None:
        name = figure.name if figure else STACK
        button = self.choice_scene.instantiate()
        assert isinstance(button, Button)
        button.name = name
        button.tooltip_text = self.tr(name.replace("_", " ").capitalize(), "figure")
        path = f"res://assets/pictures/figures/{name}.webp"
        if ResourceLoader.exists(path):
            button.get_node("Picture").texture = load(path, Texture2D)
        else:  # A new figure goes by its name until its picture has been taken.
            button.text = button.tooltip_text
        button.pressed.connect(partial(self._on_chosen, name, figure))
        self._row.add_child(button)
        self.buttons[name] = button
        self._kinds[name] = _kinds_of(figure) if figure else set()

    def _on_chosen(self, name: str, figure: Figure | None) -> None:
        if name != self._current:
            self.make(StartOver(figure))


def _kinds_of(figure: Figure) -> set[str]:
    movers = {"arms": figure.arms, "rings": figure.rings}
    return {kind for kind, found in movers.items() if found} or {"covers"}


def mechanism_of(figure: Figure | None) -> str:
    """A line that says how this kind of contraption works."""
    if figure is None:
        return _("A stack of plates takes straps, sleeves and padlocks.")
    if figure.arms and figure.rings:
        return _("This figure has an arm that tips, and a ring that turns.")
    if figure.arms:
        return _("This figure tips: its lighter side rises out of reach.")
    if figure.rings:
        return _("This figure turns by a notch for each bolt.")
    return _("This figure's parts cover each other.")
