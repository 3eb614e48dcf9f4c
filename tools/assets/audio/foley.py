"""Physical noises, modelled as a burst of contact noise and a few dying resonances."""

import numpy as np

from tools.assets.audio.dsp import Wave, clock, curve, decay, mix, noise, tone

# Frequency ratio and loudness of each resonance.
_PLANK = ((1, 1), (1.47, 0.55), (2.09, 0.6), (2.76, 0.7), (3.9, 0.35), (5.4, 0.3), (7.3, 0.12))
_STEEL = ((1, 1), (1.59, 0.6), (2.31, 0.45), (2.92, 0.25))


def _ring(pitch: float, life: float, modes: tuple[tuple[float, float], ...]) -> Wave:
    seconds = life * 8
    time = clock(seconds)
    return np.asarray(
        sum(
            gain * np.sin(2 * np.pi * pitch * ratio * time) * decay(seconds, life / ratio**0.7)
            for ratio, gain in modes
        )
    )


def knock(pitch: float, life: float = 0.025) -> Wave:
    """Wood struck once."""
    contact = noise(0.03, pitch, min(pitch * 9, 9000)) * decay(0.03, 0.003)
    return mix((0, 0.5 * _ring(pitch, life, _PLANK)), (0, 0.35 * contact))


def tick(pitch: float, life: float = 0.008) -> Wave:
    """A small metal part struck once."""
    contact = noise(0.012, 2500, 8000) * decay(0.012, 0.0012)
    return mix((0, 0.5 * _ring(pitch, life, _STEEL)), (0, 0.3 * contact))


def thud(pitch: float, life: float = 0.05) -> Wave:
    """A heavy landing. Its overtones carry it on a phone's speaker."""
    seconds = life * 7
    falling = pitch * (1 + 0.7 * decay(seconds, 0.015))
    body = tone(falling, (1, 0.45, 0.25, 0.12)) * decay(seconds, life, 0.002)
    return body + 0.25 * noise(seconds, 120, 700) * decay(seconds, life / 2, 0.002)


def pop(start: float, end: float, seconds: float = 0.09) -> Wave:
    """A bubble: a short tone that glides."""
    return tone(curve(seconds, start, end, end), (1, 0.12)) * decay(seconds, seconds / 5, 0.002)


def whoosh(seconds: float, *centres: float) -> Wave:
    """Rushing air whose pitch passes through `centres`."""
    centre = np.log2(curve(seconds, *centres))
    bands = (
        noise(seconds, 2**octave / 1.2, 2**octave * 1.2) * np.exp(-3 * (centre - octave) ** 2)
        for octave in np.arange(7, 13, 0.5)
    )
    return np.asarray(0.2 * sum(bands) * curve(seconds, 0, 1, 0.6, 0))


def ratchet(seconds: float, clicks: int, low: float, high: float) -> Wave:
    """A pawl running over its teeth, faster and higher as the screw comes loose."""
    teeth = []
    for index in range(clicks):
        along = index / clicks
        pitch = low + (high - low) * along
        tooth = mix((0, tick(pitch, 0.005)), (0, 0.55 * knock(pitch / 3.1, 0.008)))
        teeth.append((seconds * along**0.82, (0.7 if index % 2 else 1.0) * tooth))
    thread = noise(seconds, 700, 2600) * curve(seconds, 0, 1, 0.8, 0.6, 0)
    return mix(*teeth, (0, 0.035 * thread))
