from godot import (
    AudioStreamPlayer,
    AudioStreamSynchronized,
    Color,
    Node,
    OmniLight3D,
    export,
    exposed,
    linear_to_db,
    move_toward,
    onready,
)

from scripts.purr_clean.room import Room
from scripts.rules.purr_clean.cleaning import Cleaning

DIRTY_EXPOSURE = 0.86
CLEAN_EXPOSURE = 1.0

_MOONLIGHT = Color(0.25, 0.27, 0.53)
_NIGHT_SKY = Color(0.2, 0.2, 0.42)
_LAMP_ENERGY = 0.85
_SHARE_PER_SECOND = 0.3
# The music's second and third parts fade in over these ranges of cleanliness.
_PARTS = ((1, 0.12, 0.4), (2, 0.5, 0.8))


@exposed
class Mood(Node):
    """Brightens the room and fills out the music as the floor gets clean."""

    lamp = export(OmniLight3D)

    _music = onready(AudioStreamPlayer, "Music")

    def __init__(self) -> None:
        self._shown = 0.0
        self._darkness = 0.0

    def enter(self, room: Room, cleaning: Cleaning) -> None:
        self._environment = room.environment
        self._day_sky = room.environment.background_color
        self._daylight = [(light, light.light_energy) for light in room.lights()]
        self._cleaning = cleaning
        self._shown = cleaning.cleanliness
        self._darkness = cleaning.darkness
        self._show_cleanliness()
        self._show_darkness()

    def follow_rules(self, delta: float) -> None:
        cleanliness = self._cleaning.cleanliness
        if abs(cleanliness - self._shown) > 0.004:
            self._shown = move_toward(self._shown, cleanliness, _SHARE_PER_SECOND * delta)
            self._show_cleanliness()
        if self._darkness and (darkness := self._cleaning.darkness) != self._darkness:
            self._darkness = move_toward(self._darkness, darkness, delta)
            self._show_darkness()

    def _show_cleanliness(self) -> None:
        exposure = DIRTY_EXPOSURE + (CLEAN_EXPOSURE - DIRTY_EXPOSURE) * self._shown
        self._environment.tonemap_exposure = exposure
        parts = self._music.stream
        assert isinstance(parts, AudioStreamSynchronized)
        for index, silent, full in _PARTS:
            volume = min(max((self._shown - silent) / (full - silent), 0.001), 1.0)
            parts.set_sync_stream_volume(index, linear_to_db(volume))

    def _show_darkness(self) -> None:
        """Night is blue moonlight in place of the sky's, so that no shadow turns black."""
        air = self._environment
        air.ambient_light_color = _MOONLIGHT
        air.ambient_light_sky_contribution = (1 - self._darkness) ** 2
        air.background_color = air.fog_light_color = self._day_sky.lerp(_NIGHT_SKY, self._darkness)
        for light, energy in self._daylight:
            light.light_energy = energy * (1 - 0.9 * self._darkness)
        self.lamp.visible = self._darkness > 0
        self.lamp.light_energy = _LAMP_ENERGY * self._darkness**4
