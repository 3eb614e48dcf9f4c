"""The voice of the cat that rides the vacuum."""

from collections.abc import Sequence

import numpy as np

from tools.assets.audio.dsp import RATE, Wave, band, clock, curve, decay, mix, noise, reverb, tone
from tools.assets.audio.mastering import Clip

# Each mouth gives the course of the voice's three resonances.
_MEOW = (
    (500, 850, 1450, 1400, 1000, 650),
    (2600, 3100, 2600, 2200, 1700, 1300),
    (4200, 4500, 4200, 3900, 3600, 3400),
)
_OPENING = ((500, 800, 1300), (2200, 2700, 2900), (4000, 4300))
_CLOSED = ((500, 650), (1500, 1900), (3600, 3800))


def _voice(pitch: Wave, mouth: Sequence[Sequence[float]]) -> Wave:
    seconds = len(pitch) / RATE
    formants = [curve(seconds, *course) for course in mouth]
    voice = np.zeros_like(pitch)
    for harmonic in range(1, 10):
        for centre, width, level in zip(formants, (330, 480, 600), (1.0, 0.6, 0.15), strict=True):
            resonance = level / (1 + ((harmonic * pitch - centre) / width) ** 2)
            voice += tone(harmonic * pitch) * resonance / harmonic**0.6
    return voice + 0.012 * noise(seconds, 1500, 4500)


def _meow() -> Wave:
    """The mouth opens from "m" through "ee" and "ah", and closes to "oo"."""
    seconds = 0.62
    waver = 1 + 0.008 * np.sin(2 * np.pi * 9 * clock(seconds))
    voice = _voice(curve(seconds, 560, 760, 800, 740, 640, 500) * waver, _MEOW)
    return reverb(voice * curve(seconds, 0, 0.5, 0.9, 1, 0.95, 0.8, 0.55, 0.25, 0), 0.08, 0.3)


def _trill() -> Wave:
    """The rolled, rising "mrrp?" of a cat that has noticed something."""
    seconds = 0.38
    roll = 1 - curve(seconds, 0.8, 0.8, 0.5, 0) * np.sin(np.pi * 27 * clock(seconds)) ** 2
    voice = _voice(curve(seconds, 430, 470, 600, 860), _CLOSED) * roll
    return reverb(voice * curve(seconds, 0, 0.9, 1, 1, 1, 0.8, 0), 0.08, 0.3)


def _chirp() -> Wave:
    """Two short, glad calls."""

    def call(seconds: float, pitch: float) -> Wave:
        voice = _voice(curve(seconds, pitch * 0.8, pitch, pitch * 1.12), _OPENING)
        return voice * curve(seconds, 0, 1, 0.9, 0)

    return reverb(mix((0, 0.7 * call(0.11, 800)), (0.15, call(0.17, 950))), 0.08, 0.3)


def _sneeze() -> Wave:
    """A small breath in, a pause, and a tiny "tchoo"."""
    breath = _voice(curve(0.16, 640, 860), _OPENING) * curve(0.16, 0, 0.3, 0.4, 0)
    burst = noise(0.16, 2200, 6500) * decay(0.16, 0.03, 0.004)
    release = _voice(curve(0.15, 1050, 760, 600), _CLOSED) * curve(0.15, 0, 1, 0.5, 0.2, 0)
    return reverb(mix((0, breath), (0.23, 0.45 * burst), (0.26, release)), 0.08, 0.3)


def _purr() -> Wave:
    def breath(seconds: float, flutter: float, brightness: float) -> Wave:
        rate = curve(seconds, flutter - 2, flutter + 1, flutter - 1)
        pulses = np.exp(-5 * (np.cumsum(rate) / RATE % 1))
        throat = band(pulses, 70, 400) * 2.5 + pulses * noise(seconds, 130, brightness)
        return band(throat, 60, 1300) * curve(seconds, 0, 0.9, 1, 0.8, 0)

    return mix((0, breath(0.95, 26, 520)), (0.92, 0.6 * breath(0.75, 23, 700)))


CLIPS = {
    "purr": Clip(_purr, -20),
    "meow": Clip(_meow, -18),
    "trill": Clip(_trill, -20),
    "chirp": Clip(_chirp, -20),
    "sneeze": Clip(_sneeze, -20),
}
