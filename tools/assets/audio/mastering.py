"""Sets each sound's loudness, writes it, and measures what was written."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile

from tools.assets.audio.dsp import RATE, Wave, band, curve, frames

_PEAK_CEILING_DB = -2.0
_SILENCE = 0.002
# Digital silence has no level in decibels, so it is measured as this.
_QUIETEST = 1e-10
_EFFECT_WINDOW = 0.1
_SILENT_SEAM_DB = -50.0
_SEAM_SHIFTS = range(0, 800, 41)


@dataclass(frozen=True, slots=True)
class Clip:
    """A recipe for a sound, and the loudness that it is to have."""

    make: Callable[[], Wave]
    lufs: float
    loops: bool = False
    compact: bool = False
    """There are many chapters, so their music is compressed harder."""

    @property
    def suffix(self) -> str:
        """Starting a Vorbis stream costs the frame 0.8 ms, which is too much for every touch."""
        return ".ogg" if self.loops else ".wav"


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak_db(wave: Wave) -> float:
    return float(20 * np.log10(max(np.abs(wave).max(), _QUIETEST)))


def loudness(wave: Wave, *, sustained: bool) -> float:
    """LUFS by ITU-R BS.1770: of the whole if sustained, else of the loudest tenth of a second."""
    if sustained:
        return float(pyloudnorm.Meter(RATE).integrated_loudness(wave))
    meter = pyloudnorm.Meter(RATE, block_size=_EFFECT_WINDOW)
    meter.integrated_loudness(np.pad(wave, frames(_EFFECT_WINDOW)))
    return float(max(meter.blockwise_loudness))


def seam_db(wave: Wave) -> float:
    """How far a loop's waveform jumps from its course where it restarts, in dB of full scale."""
    return peak_db(np.diff(np.concatenate([wave[-2:], wave[:2]]), n=2, axis=0))


def master(clip: Clip) -> Wave:
    wave = clip.make()
    if not clip.loops:
        wave = _trim(band(wave, 45, 14_000))
    wanted = clip.lufs - loudness(wave, sustained=clip.loops)
    return wave * gain(min(wanted, _PEAK_CEILING_DB - peak_db(wave)))


def write(path: Path, wave: Wave, compact: bool = False) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".wav":
        soundfile.write(path, wave, RATE, "PCM_16")
    elif not compact:
        _encode(path, wave, 0.4 if wave.ndim == 1 else 0.75)
    else:
        # The codec's noise can leave a step at the seam, so the loop is cut a little earlier until
        # it leaves none.
        for shift in _SEAM_SHIFTS:
            _encode(path, np.roll(wave, shift, axis=0), 0.97)
            if seam_db(soundfile.read(path)[0]) < _SILENT_SEAM_DB:
                break


def _encode(path: Path, wave: Wave, compression: float) -> None:
    channels = wave.ndim
    with soundfile.SoundFile(path, "w", RATE, channels, compression_level=compression) as file:
        # libsndfile's Vorbis encoder overflows the stack on one long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def _trim(wave: Wave) -> Wave:
    """Cut the silence at both ends, so that an effect answers a touch at once."""
    audible = np.flatnonzero(np.abs(wave) > _SILENCE * np.abs(wave).max())
    wave = wave[audible[0] : audible[-1]].copy()
    fade = curve(0.01, 1, 0)
    wave[-len(fade) :] *= fade
    return wave
