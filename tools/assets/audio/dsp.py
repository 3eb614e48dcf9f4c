"""Building blocks for synthesis. Times are in seconds and frequencies in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100

Wave = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A smoothed line through evenly spaced values."""
    position = np.linspace(0, len(values) - 1, frames(seconds))
    step, part = np.divmod(position, 1)
    eased = step + part * part * (3 - 2 * part)
    return np.asarray(np.interp(eased, np.arange(len(values)), values))


def decay(seconds: float, life: float, attack: float = 0.0005) -> Wave:
    time = clock(seconds)
    return np.asarray(np.minimum(time / attack, 1) * np.exp(-time / life))


def tone(frequency: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return np.asarray(sum(gain * np.sin(n * phase) for n, gain in enumerate(harmonics, 1)))


def band(wave: Wave, low: float, high: float) -> Wave:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def noise(seconds: float, low: float, high: float) -> Wave:
    """Band-limited noise of unit power. The arguments are its seed."""
    random = np.random.default_rng([frames(seconds), round(low), round(high)])
    wave = band(random.standard_normal(frames(seconds)), low, high)
    return np.asarray(wave / wave.std())


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add up waves, each from its start time."""
    length = max(frames(start) + len(wave) for start, wave in parts)
    total = np.zeros((length, *parts[0][1].shape[1:]))
    for start, wave in parts:
        total[frames(start) : frames(start) + len(wave)] += wave
    return total


def reverb(wave: Wave, wet: float, seconds: float) -> Wave:
    """Add a room whose echo dies away in `seconds`, the treble first."""

    def echo(channel: int) -> Wave:
        body = noise(seconds, 180 + channel, 2200) * decay(seconds, seconds / 7, 0.02)
        air = noise(seconds, 2200 + channel, 7000) * decay(seconds, seconds / 14, 0.012)
        response = body + 0.5 * air
        return np.asarray(response / np.linalg.norm(response))

    response = echo(0) if wave.ndim == 1 else np.stack([echo(0), echo(1)], axis=1)
    return mix((0, wave), (0, wet * signal.fftconvolve(wave, response, axes=0)))


def fold(wave: Wave, seconds: float) -> Wave:
    """Make a loop: what rings on past the end sounds again at the start."""
    loop = np.zeros((frames(seconds), *wave.shape[1:]))
    for start in range(0, len(wave), len(loop)):
        lap = wave[start : start + len(loop)]
        loop[: len(lap)] += lap
    return loop
