from functools import partial

from godot import Node3D, Tween, Vector3, exposed, onready

from scripts.puzzle.stage.show import Show

_HOP_SECONDS = 0.625  # This is one beat of the music.
_HOP_HEIGHT = 0.7
_CHEER_SECONDS = 2.5


@exposed
class MoonStairs(Show):
    """The planks have become stairs, and the cat hops up them to sleep on the moon."""

    _seat = onready(Node3D, "Seat")
    _constellation = onready(Node3D, "Model/Constellation")

    def _ready(self) -> None:
        super()._ready()
        planks = self._parts.find_children("Plank*", "", False, False)
        self._landings = [each.position for each in (*planks, self._seat)]
        self._constellation.hide()

    def _add_finale(self, timeline: Tween) -> None:
        start = self.cat.position
        for landing in self._landings:
            timeline.chain().tween_callback(lambda: self.cat.act("move"))
            timeline.tween_method(partial(self._hop, start, landing), 0.0, 1.0, _HOP_SECONDS)
            start = landing
        timeline.chain().tween_callback(lambda: self.cat.act("won"))
        timeline.tween_callback(self._constellation.show)
        grow = timeline.tween_property(self._constellation, "scale", Vector3.ONE, 0.8)
        grow.from_(Vector3.ONE * 0.05).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        timeline.tween_property(self.camera, "position:y", 0.7, _CHEER_SECONDS).as_relative()
        timeline.chain().tween_callback(lambda: self.cat.act("doze"))

    def _hop(self, start: Vector3, landing: Vector3, share: float) -> None:
        height = (_HOP_HEIGHT + (landing.y - start.y) / 3) * 4 * share * (1 - share)
        self.cat.position = start.lerp(landing, share) + Vector3.UP * height
