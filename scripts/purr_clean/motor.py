import math

from godot import AudioStreamPlayer, Color, CPUParticles3D, Node3D, exposed, onready

from scripts.purr_clean.dirt_looks import LOOKS
from scripts.rules.purr_clean.brush import Brush
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.services.sound import Sound

_FULL_LOAD = 3.5  # Layers of dirt in a tick.
_LAYERS_PER_RATTLE = 16


@exposed
class Motor(Node3D):
    """The sound and the swirl of suction, which answer to the speed and to the dirt."""

    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _hum = onready(AudioStreamPlayer, "Hum")
    _strain = onready(AudioStreamPlayer, "Strain")
    _swirl = onready(CPUParticles3D, "Swirl")

    def __init__(self) -> None:
        self._load = 0.0
        self._setting = (-1.0, -1.0)
        self._until_rattle = 0.0
        self._quiet_seconds = 0.0
        self._kind: Kind | None = None

    def run(self, pace: float, brush: Brush, delta: float) -> None:
        """`pace` is the share of the top speed."""
        wanted = min(brush.lifted / _FULL_LOAD, 1.5)
        self._load += (wanted - self._load) * (1 - math.exp(-9 * delta))
        self._quiet_seconds -= delta
        if brush.lifted:
            self._swallow(brush)
        # Each change of a sound costs a hand-over to the mixer, so tiny ones are skipped.
        setting = (round(pace * 25) / 25, round(min(self._load, 1.0) * 16) / 16)
        if setting != self._setting:
            self._setting = setting
            self._tune(*setting)

    def _tune(self, pace: float, load: float) -> None:
        self._hum.pitch_scale = 0.85 + 0.4 * pace - 0.14 * load
        self._hum.volume_db = -9 + 7 * pace
        self._strain.volume_linear = load
        self._strain.pitch_scale = 0.9 + 0.3 * load
        self._swirl.emitting = load > 0.15 and not self._settings.values.reduced_motion

    def _swallow(self, brush: Brush) -> None:
        if brush.kind is not self._kind:
            self._kind = brush.kind
            self._swirl.color = Color.html(LOOKS[brush.kind].color).lightened(0.25)
        is_dust = brush.kind is Kind.DUST
        self._until_rattle -= brush.lifted * (0.4 if is_dust else 1)
        if self._until_rattle > 0 or self._quiet_seconds > 0:
            return
        self._until_rattle = _LAYERS_PER_RATTLE
        if brush.kind.nature is Nature.WET:
            self._quiet_seconds = 0.35
            self._sound.play("purr_clean/slurp")
        else:
            self._quiet_seconds = 0.08
            pitch = 1.5 if brush.kind.nature is Nature.FINE else 1.0
            self._sound.play("purr_clean/crumb", -7.0 if is_dust else 0.0, pitch)
