from godot import Node3D, Tween, exposed, onready

from scripts.puzzle.stage.show import Show

_HEIGHT = 6.0
_CLIMB_SECONDS = 5.5


@exposed
class Airship(Show):
    """The plates and bolts have become an airship, and the cat takes off among fireworks."""

    _land = onready(Node3D, "Model/Land")
    _fireworks = onready(Node3D, "Motion/Fireworks")

    def _add_finale(self, timeline: Tween) -> None:
        timeline.tween_callback(lambda: self.cat.act("won"))
        timeline.tween_callback(self._start_engine)
        timeline.tween_property(self._land, "position:y", -_HEIGHT, _CLIMB_SECONDS)
        timeline.tween_callback(self._fireworks.show).set_delay(_CLIMB_SECONDS / 3)

    def _start_engine(self) -> None:
        self.get_node("Motion/Engine").process_mode = Node3D.PROCESS_MODE_INHERIT
