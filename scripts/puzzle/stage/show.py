import random

from godot import Camera3D, Node3D, Quaternion, Tween, Vector3, export, exposed, onready, signal

from scripts.puzzle.stage.mascot import Mascot
from scripts.puzzle.stage.setting import Setting
from scripts.services.autoload import autoload
from scripts.services.sound import Sound

_FIRST_LIFT = 0.8
_BUILT = 5.0  # The music's tune starts at this time.
_FLIGHT = 0.8


@exposed
class Show(Setting):
    """An ending's scene: parts that lie about fly into place, and a finale makes use of them."""

    part_sound = export(str, default="")
    strewn_size = export(float, default=1.0)
    """The parts' scale while they lie on the ground."""
    strewn_tilt = export(float, default=0.0)

    finished = signal()

    camera = onready(Camera3D, "Camera")
    cat = onready(Mascot, "Cat")
    _sound = autoload(Sound)
    _parts = onready(Node3D, "Model/Parts")

    def __init__(self) -> None:
        self._is_skipped = False

    def begin(self) -> None:
        self._timeline = self.create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
        parts = list(self._parts.get_children())
        dice = random.Random(1)
        for index, part in enumerate(parts):
            start = _FIRST_LIFT + (_BUILT - _FIRST_LIFT - _FLIGHT) * index / (len(parts) - 1)
            self._fly_in(part, start, dice)
        self._timeline.tween_callback(lambda: self.cat.act("fall")).set_delay(_FIRST_LIFT)
        self._timeline.tween_callback(lambda: self.cat.act("hint")).set_delay(_BUILT / 2)
        self._timeline.chain().tween_interval(0.01)
        self._add_finale(self._timeline)
        self._timeline.finished.connect(self.finished.emit)

    def skip(self) -> None:
        self._is_skipped = True
        self._timeline.custom_step(1000)

    def _add_finale(self, timeline: Tween) -> None:
        """Add what happens once all is built. Steps run together, unless they are chained."""
        raise NotImplementedError

    def _play_sound(self, name: str) -> None:
        if not self._is_skipped:
            self._sound.play(name, volume_db=-6.0)

    def _fly_in(self, part: Node3D, start: float, dice: random.Random) -> None:
        place = part.transform
        x = dice.choice((-1, 1)) * dice.uniform(1.6, 4.2)
        part.position = Vector3(x, 0.25, dice.uniform(-4, -0.8))
        part.rotation = Vector3(0, dice.uniform(-1, 1), self.strewn_tilt + dice.uniform(-0.3, 0.3))
        part.scale = Vector3.ONE * self.strewn_size
        goals = {"position": place.origin, "quaternion": Quaternion(), "scale": Vector3.ONE}
        for name, goal in goals.items():
            step = self._timeline.tween_property(part, name, goal, _FLIGHT).set_delay(start)
            step.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        click = self._timeline.tween_callback(lambda: self._play_sound(self.part_sound))
        click.set_delay(start + _FLIGHT / 2)
