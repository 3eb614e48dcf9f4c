from typing import ClassVar

from godot import (
    AnimationPlayer,
    MeshInstance3D,
    Node,
    Node3D,
    PackedScene,
    export,
    exposed,
    load,
    onready,
)

from scripts.rules.shop import equipped
from scripts.rules.shop_catalogue import Slot
from scripts.services.autoload import autoload
from scripts.services.profile import Profile

# A shadow costs a draw call, and those of these parts fall within the body's.
_SHADOWLESS = ("Body/Head/Eyes", "Body/Paw", "Light", "Brush")


@exposed
class Companion(Node3D):
    """A cat or a vacuum of the shop. All models of a slot have the same parts to animate."""

    slot: ClassVar[Slot]

    # An item's id. Without one, it is whichever the player has equipped.
    item = export(str, default="")

    _shown_item = ""
    _profile = autoload(Profile)
    _animations = onready(AnimationPlayer, "Animations")

    def _ready(self) -> None:
        self._profile.changed.connect(self._on_profile_changed)
        self._show_model()

    @property
    def _wanted_item(self) -> str:
        return self.item or equipped(self._profile.wallet, self.slot).id

    def _on_profile_changed(self) -> None:
        if self._wanted_item != self._shown_item:
            self._show_model()

    def _show_model(self) -> None:
        self._shown_item = item = self._wanted_item
        path = f"res://assets/models/{self.slot}s/{item}.glb"
        shown: Node = self.get_node("Model")
        if shown.scene_file_path != path:
            self.remove_child(shown)
            shown.queue_free()
            model = load(path, PackedScene).instantiate()
            model.name = "Model"
            self.add_child(model)
            self._animations.clear_caches()
        for name in _SHADOWLESS:
            if (part := self.get_node_or_null(f"Model/{name}")) is not None:
                part.cast_shadow = MeshInstance3D.SHADOW_CASTING_SETTING_OFF
        self._animations.advance(0)
