"""The cat's order as a row of buttons, to be rearranged, with its dish and its toy."""

from collections.abc import Callable, Sequence
from functools import partial

from godot import (
    AtlasTexture,
    Button,
    Color,
    Control,
    PackedScene,
    PanelContainer,
    Rect2,
    Texture2D,
    TextureRect,
    Vector2,
    export,
    exposed,
    load,
    onready,
)

from scripts.rules.unbolt.codec import MAX_DISH, MAX_ORDER
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.edits import Edit, SetDish, SetProject, StepAt
from scripts.rules.unbolt.maker.order import moving, swapping
from scripts.rules.unbolt.parts import Project
from scripts.ui.motion import pop_in
from scripts.unbolt import project_sheet
from scripts.unbolt.token_sheet import frame_of
from scripts.unbolt.tokens import region_of

_FIRST_DISH = 2


@exposed
class OrderStrip(PanelContainer):
    step_scene = export(PackedScene)
    tokens = export(Texture2D)

    _steps = onready(Control, "%Steps")
    _begin = onready(Button, "%Begin")
    _settings = onready(Control, "%Settings")
    _dish = onready(Button, "%Dish")
    _toy = onready(Button, "%Toy")

    def __init__(self) -> None:
        self.make: Callable[[Edit], object] = lambda _edit: None
        self.is_still = False
        self.swaps = True
        """Otherwise a colour moves to its new place, and the others close up."""
        self._draft: Level | None = None
        self._buttons: list[Button] = []
        self._chosen: int | None = None

    def show_draft(self, draft: Level) -> None:
        old = self._draft.order if self._draft else ()
        self._draft = draft
        focused = self.get_viewport().gui_get_focus_owner()
        while draft.order and len(self._buttons) < MAX_ORDER:
            self._add_step()
        self._begin.visible = not draft.order
        self._steps.visible = self._settings.visible = bool(draft.order)
        self._dish.text = self.tr("Dish: {count}").format(count=draft.dish)
        self._sheet = load(f"res://assets/textures/unbolt/{draft.project}.svg", Texture2D)
        self._toy.queue_redraw()
        for step, button in enumerate(self._buttons):
            button.visible = step < len(draft.order)
            if button.visible and old[step : step + 1] != draft.order[step : step + 1]:
                self._paint_step(button, draft, step)
        self.drop_choice()
        if (
            focused is not None
            and self.is_ancestor_of(focused)
            and not focused.is_visible_in_tree()
        ):
            (self._buttons[0] if draft.order else self._begin).grab_focus()

    def drop_choice(self) -> None:
        self._choose(None)

    def mark_faults(self, pieces: Sequence[object]) -> None:
        for step, button in enumerate(self._buttons):
            button.get_node("Fault").visible = StepAt(step) in pieces

    def _add_step(self) -> None:
        button = self.step_scene.instantiate()
        assert isinstance(button, Button)
        button.get_node("Number").text = str(len(self._buttons) + 1)
        button.pressed.connect(partial(self._on_step_pressed, len(self._buttons)))
        self._steps.add_child(button)
        self._buttons.append(button)

    def _paint_step(self, button: Button, draft: Level, step: int) -> None:
        picture: TextureRect = button.get_node("Picture")
        picture.texture = token = AtlasTexture.new()
        token.atlas = self.tokens
        token.region = region_of(frame_of(draft.order[step]))
        button.accessibility_name = f"{step + 1} {self.tr(draft.order[step].capitalize())}"
        pop_in(picture, self.is_still, size=0.3)

    def _choose(self, chosen: int | None) -> None:
        self._chosen = chosen
        for step, button in enumerate(self._buttons):
            button.get_node("Chosen").visible = step == chosen

    def _on_step_pressed(self, step: int) -> None:
        assert self._draft is not None
        first = self._chosen
        edit = (swapping if self.swaps else moving)(self._draft, first or 0, step)
        if first is None or edit.order == self._draft.order:
            self._choose(None if first == step else step)
        else:
            self.make(edit)

    def _on_begin_pressed(self) -> None:
        self.make(SetDish(_FIRST_DISH))

    def _on_end_pressed(self) -> None:
        self.make(SetDish(0))

    def _on_dish_pressed(self) -> None:
        assert self._draft is not None
        self.make(SetDish(self._draft.dish % MAX_DISH + 1))

    def _on_toy_pressed(self) -> None:
        assert self._draft is not None
        projects = list(Project)
        self.make(SetProject(projects[(projects.index(self._draft.project) + 1) % len(projects)]))

    def _on_toy_draw(self) -> None:
        if self._draft is None:
            return
        cell = Vector2(project_sheet.WIDTH, project_sheet.HEIGHT) * project_sheet.SCALE
        size = cell * (self._toy.size.y - 10) / cell.y
        place = Rect2((self._toy.size - size) / 2 - Vector2(0, 2), size)
        for piece in range(project_sheet.PIECES):
            source = Rect2(Vector2(piece * cell.x, 0), cell)
            self._toy.draw_texture_rect_region(self._sheet, place, source, Color.WHITE)
