from godot import Animation, GeometryInstance3D, Node3D, Timer, Tween, Vector3, exposed, onready

from scripts.companions.companion import Companion
from scripts.rules.shop_catalogue import Slot
from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_HELD_MOMENT = 0.2  # Each reaction is plainest at this time, so reduced motion holds it there.


@exposed
class Mascot(Companion):
    """The player's cat, with a reaction for each thing that happens in a puzzle."""

    slot = Slot.CAT

    _settings = autoload(Settings)
    _signs = onready(Node3D, "Signs")
    _rest = onready(Timer, "Rest")

    def __init__(self) -> None:
        self.doing = "watch"

    def _ready(self) -> None:
        super()._ready()
        self._rest.timeout.connect(lambda: self.act("watch"))
        self._settings.changed.connect(lambda: self.act(self.doing))
        self.act("watch")
        self._signs.show()

    def act(self, reaction: str) -> None:
        """Play one of the library's animations. Unless it loops, the cat then watches again."""
        self.doing = reaction
        still = self._settings.values.reduced_motion
        self._animations.speed_scale = 0.0 if still else 1.0
        self._animations.play(reaction, 0.0 if still else -1.0)
        self._animations.seek(_HELD_MOMENT if still else 0.0, still)
        animation = self._animations.get_animation(reaction)
        self._rest.stop()
        if animation.loop_mode == Animation.LOOP_NONE:
            self._rest.start(animation.length)
        for sign in self._signs.get_children():
            sign.visible = str(sign.name).lower() == reaction
            if sign.visible and not still:
                pop = sign.create_tween().tween_property(sign, "scale", Vector3.ONE, 0.22)
                pop.from_(Vector3.ONE * 0.3).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)

    def _show_model(self) -> None:
        super()._show_model()
        # The shadows of a cat's seven parts would cost seven draw calls.
        for part in self.find_children("*", "GeometryInstance3D", True, False):
            part.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
