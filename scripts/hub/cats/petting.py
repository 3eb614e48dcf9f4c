from godot import (
    Camera3D,
    CPUParticles3D,
    MeshInstance3D,
    Node,
    Timer,
    Vector2,
    Vector3,
    exposed,
    onready,
)

from scripts.hub.cats.house_cat import HouseCat
from scripts.hub.cats.visitor_sheet import VISITOR_SHEET
from scripts.rules.home.characters import Pose
from scripts.rules.home.visitors_table import VISITORS
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays

_MIDDLE = Vector3(0, 0.5, 0)
_BUBBLE = Vector3(0, 1.8, 0)
_RADIUS = 0.55
_LEAST_RADIUS = 22.0  # It is in px, and makes a cat as large as a button.
_STROKES_FOR_TRICK = 3


@exposed
class Petting(Node):
    """Answers a touch on a cat: with a purr, or with a visitor's wish."""

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _hearts = onready(CPUParticles3D, "Hearts")
    _between_strokes = onready(Timer, "BetweenStrokes")

    def __init__(self) -> None:
        self.cats: list[HouseCat] = []
        self._last_stroked: HouseCat | None = None
        self._strokes = 0

    def tap(self, camera: Camera3D, position: Vector2) -> bool:
        cat = self._cat_at(camera, position)
        if cat is not None:
            self.touch(cat)
        return cat is not None

    def touch(self, cat: HouseCat) -> None:
        (self._talk_to if cat.bubble else self._stroke)(cat)

    def stroke(self, camera: Camera3D, position: Vector2) -> bool:
        cat = self._cat_at(camera, position)
        if cat is not None and (
            cat is not self._last_stroked or self._between_strokes.is_stopped()
        ):
            self._stroke(cat)
        return cat is not None

    def _talk_to(self, cat: HouseCat) -> None:
        cat.perform(Pose.SIT, 2)
        self._sound.play("purr_clean/meow", pitch=cat.character.voice)
        self._overlays.open_file(VISITOR_SHEET, visitor=VISITORS[cat.id])

    def _stroke(self, cat: HouseCat) -> None:
        """A cat purrs, and shows its trick to whoever keeps on."""
        self._strokes = self._strokes + 1 if cat is self._last_stroked else 1
        self._last_stroked = cat
        self._between_strokes.start()
        is_still, stage = self._settings.values.reduced_motion, self._strokes % _STROKES_FOR_TRICK
        pose = Pose.PURR if stage or is_still else cat.character.trick
        cat.perform(pose, 3.2, "Love" if is_still else "")
        sound = ("purr_clean/meow", "purr_clean/purr", "purr_clean/trill")[stage]
        self._sound.play(sound, pitch=cat.character.voice)
        self._device.vibrate(25)
        if not is_still:
            heart: MeshInstance3D = cat.get_node("Signs/Love")
            self._hearts.mesh = heart.mesh
            self._hearts.position = cat.position + Vector3(0, 1.1, 0.3)
            self._hearts.restart()

    def _cat_at(self, camera: Camera3D, position: Vector2) -> HouseCat | None:
        """The nearest one that is in reach. A bubble counts as its cat."""
        nearest, least = None, 1.0
        for cat in self.cats:
            for offset in (_MIDDLE, _BUBBLE) if cat.bubble else (_MIDDLE,):
                point = cat.global_position + offset
                middle = camera.unproject_position(point)
                edge = camera.unproject_position(point + Vector3(_RADIUS, 0, 0))
                share = middle.distance_to(position) / max(middle.distance_to(edge), _LEAST_RADIUS)
                if share < least:
                    nearest, least = cat, share
        return nearest
