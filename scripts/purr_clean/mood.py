from godot import (
    AudioStreamPlayer,
    AudioStreamSynchronized,
    Environment,
    Node,
    OmniLight3D,
    export,
    exposed,
    linear_to_db,
    move_toward,
    onready,
)

from scripts.rules.purr_clean.cleaning import Cleaning

DIRTY_EXPOSURE = 0.83
CLEAN_EXPOSURE = 1.0

_DARK_EXPOSURE = 0.2
_LAMP_ENERGY = 4.0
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

    def enter(self, environment: Environment, cleaning: Cleaning) -> None:
        self._environment = environment
        self._cleaning = cleaning
        self._shown = cleaning.cleanliness
        self._darkness = self._wanted_darkness()
        self._apply()

    def follow_rules(self, delta: float) -> None:
        cleanliness = self._cleaning.cleanliness
        darkness = self._wanted_darkness()
        if abs(cleanliness - self._shown) > 0.004 or darkness != self._darkness:
            self._shown = move_toward(self._shown, cleanliness, _SHARE_PER_SECOND * delta)
            self._darkness = move_toward(self._darkness, darkness, delta)
            self._apply()

    def _wanted_darkness(self) -> float:
        """The lights come back on when a dark room is spotless."""
        return float(self._cleaning.job.twist.is_dark and not self._cleaning.is_spotless)

    def _apply(self) -> None:
        lit = DIRTY_EXPOSURE + (CLEAN_EXPOSURE - DIRTY_EXPOSURE) * self._shown
        dark = _DARK_EXPOSURE * (1 + 0.6 * self._shown)
        self._environment.tonemap_exposure = lit + (dark - lit) * self._darkness
        self.lamp.visible = self._darkness > 0
        self.lamp.light_energy = _LAMP_ENERGY * self._darkness**4
        parts = self._music.stream
        assert isinstance(parts, AudioStreamSynchronized)
        for index, silent, full in _PARTS:
            volume = min(max((self._shown - silent) / (full - silent), 0.001), 1.0)
            parts.set_sync_stream_volume(index, linear_to_db(volume))
