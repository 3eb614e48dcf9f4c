from godot import AnimationPlayer, Node3D, PackedScene, Tween, Vector3, exposed, load, onready

from scripts.purr_clean.nodes import drop_shadows, on_floor
from scripts.rules.purr_clean.layout import HidingPlace
from scripts.services.autoload import autoload
from scripts.services.settings import Settings


@exposed
class Keepsake(Node3D):
    """A small treasure that waits in its hiding place, and rises when it is found."""

    _settings = autoload(Settings)
    _stand = onready(Node3D, "Stand")
    _animations = onready(AnimationPlayer, "Animations")

    def hide_at(self, place: HidingPlace) -> None:
        model = load(f"res://assets/models/purr_clean/keepsakes/{place.keepsake}.glb", PackedScene)
        self._stand.add_child(model.instantiate())
        drop_shadows(self)
        self.position = on_floor(place.spot, place.height)
        self.reset_physics_interpolation()
        if not self._settings.values.reduced_motion:
            self._animations.play("turn")

    def fly_home(self) -> None:
        self.remove_from_group("keepsakes")
        tween = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
        tween.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        tween.tween_property(self, "position:y", self.position.y + 2.0, 0.6)
        tween.parallel().tween_property(self, "scale", Vector3(2, 2, 2), 0.6)
        shrink = tween.tween_property(self, "scale", Vector3(0.02, 0.02, 0.02), 0.35)
        shrink.set_delay(0.9).set_ease(Tween.EASE_IN)
        tween.tween_callback(self.queue_free)
