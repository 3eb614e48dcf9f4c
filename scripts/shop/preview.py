from godot import (
    AnimationPlayer,
    Camera3D,
    Node3D,
    PackedScene,
    SubViewport,
    TextureRect,
    Vector2i,
    export,
    exposed,
    onready,
    start,
)

from scripts.companions.cat import Cat
from scripts.companions.companion import Companion
from scripts.rules.shop_catalogue import SHELVES, Item, Slot
from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_DENSE = 2.5  # From this many pixels per px on, edges look smooth without supersampling.


@exposed
class Preview(TextureRect):
    """A live 3D picture of an item, drawn at the screen's resolution or twice that."""

    cat = export(PackedScene)
    vacuum = export(PackedScene)

    _settings = autoload(Settings)
    _view = onready(SubViewport, "View")
    _stand = onready(Node3D, "View/Stand")
    _animations = onready(AnimationPlayer, "View/Animations")

    def __init__(self) -> None:
        self._shown: Companion | None = None
        self._models: dict[str, Companion] = {}

    def _ready(self) -> None:
        self.texture = self._view.get_texture()
        self.get_window().size_changed.connect(self._sharpen)
        self.resized.connect(self._sharpen)

    def present(self, item: Item) -> None:
        """Shows the item in this very frame, so that no card is ever blank."""
        if self._shown is not None:
            self._shown.hide()
            self._shown.process_mode = Node3D.PROCESS_MODE_DISABLED
        self._shown = self._model_of(item)
        self._shown.show()
        self._shown.process_mode = Node3D.PROCESS_MODE_INHERIT
        camera: Camera3D = self._view.get_node(f"{item.slot.title()}Camera")
        camera.make_current()
        if not self._settings.values.reduced_motion:
            self._animations.play("sway")
            self._animations.seek(SHELVES[item.slot].index(item) * 0.35)

    def prepare(self, item: Item, after_frames: int) -> None:
        """The other shelf loads one model in each frame, so that its tab opens without a stall."""
        start(self._load_later(item, after_frames))

    def twirl(self) -> None:
        if isinstance(self._shown, Cat):
            self._shown.cheer()
        if not self._settings.values.reduced_motion:
            self._animations.play("twirl")
            self._animations.queue("sway")

    async def _load_later(self, item: Item, after_frames: int) -> None:
        tree = self.get_tree()
        for _ in range(after_frames):
            await tree.process_frame
        if self.is_inside_tree():
            self._model_of(item)

    def _model_of(self, item: Item) -> Companion:
        if item.id not in self._models:
            model: Companion = (self.cat if item.slot is Slot.CAT else self.vacuum).instantiate()
            model.item = item.id
            model.hide()
            model.process_mode = Node3D.PROCESS_MODE_DISABLED
            self._stand.add_child(model)
            self._models[item.id] = model
        return self._models[item.id]

    def _sharpen(self) -> None:
        if self.is_inside_tree():
            density = self.get_window().get_final_transform().get_scale().x
            pixels = self.size * density * (2 if density < _DENSE else 1)
            self._view.size = Vector2i(max(round(pixels.x), 2), max(round(pixels.y), 2))
