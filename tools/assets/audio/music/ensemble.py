"""Performs parts with a player's small unevenness, and mixes them into one loop."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tools.assets.audio.dsp import Wave, band, fold, mix, reverb
from tools.assets.audio.mastering import gain, loudness
from tools.assets.audio.music.notation import BEATS_PER_BAR
from tools.assets.audio.sampler import Instrument, Note, render

KICK, RIM, CLOSED_HAT, SHAKER, WOOD_BLOCK = 36, 37, 42, 70, 77
SNARE, TAMBOURINE, COWBELL, HIGH_BONGO, LOW_BONGO, CONGA = 38, 54, 56, 60, 61, 63
HIGH_AGOGO, LOW_AGOGO, HIGH_WOOD_BLOCK, TRIANGLE, SLEIGH_BELLS = 67, 68, 76, 81, 83

# The loop starts this long before the first beat, so that no attack lies across the seam.
_LEAD_IN = 0.06
_REFERENCE_LUFS = -24


@dataclass(frozen=True, slots=True)
class Part:
    """One player. `level` is their measured loudness in the mix, in dB; `pan` runs from -1 to 1."""

    instrument: Instrument
    notes: Iterable[Note]
    level: float
    pan: float = 0.0
    room: float = 0.3


def play(
    parts: Sequence[Part],
    *,
    bars: int,
    bpm: float,
    swing: float,
    treble: float,
    metre: int = BEATS_PER_BAR,
) -> Wave:
    """`swing` is where the off-beat falls, 0.5 being straight; `treble` is the mix's cut-off."""
    beat = 60 / bpm
    stems = []
    for seed, part in enumerate(parts):
        dice = random.Random(seed)
        wave = render(part.instrument, [_perform(note, beat, swing, dice) for note in part.notes])
        wave = wave * np.sqrt([1 - part.pan, 1 + part.pan])
        wave = wave * gain(_REFERENCE_LUFS + part.level - loudness(wave, sustained=True))
        stems.append((0.0, reverb(wave, part.room, 1.7)))
    return fold(band(mix(*stems), 42, treble), bars * metre * beat)


def _perform(note: Note, beat: float, swing: float, dice: random.Random) -> Note:
    def seconds(beats: float) -> float:
        whole, part = divmod(beats, 1)
        return (whole + float(np.interp(part, (0, 0.5, 1), (0, swing, 1)))) * beat

    start = seconds(note.start)
    return Note(
        _LEAD_IN + start + dice.uniform(-0.007, 0.007),
        seconds(note.start + note.length) - start,
        note.key,
        note.velocity + dice.randint(-4, 4),
    )
