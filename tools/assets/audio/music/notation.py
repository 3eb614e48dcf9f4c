"""Turns tunes and chord charts into notes timed in beats. Bars are divided by `|`.

A bar has `metre` beats. In 6/8, a beat is an eighth note.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tools.assets.audio.sampler import Note, key_of

BEATS_PER_BAR = 4

# Semitones above the root of the four notes that accompany a chord.
_CHORDS = {
    "": (0, 4, 7, 12),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m": (0, 3, 7, 12),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "sus": (0, 5, 7, 10),
}
_LOWEST_ROOT = key_of("E2")

# A figure is one bar of (beat, length, voices, velocity). Voices are R for the chord's root and
# F for its fifth, in the bass, and 0 to 3 for its notes from the bottom up.
Figure = Iterable[tuple[float, float, str, int]]


def tune(
    text: str, bar: int, velocity: int = 76, octave: int = 0, metre: int = BEATS_PER_BAR
) -> Iterator[Note]:
    """Notes written as name:beats, with r for a rest, from the given bar on."""
    for number, written in enumerate(text.split("|")):
        beat = 0.0
        # Each four-bar phrase swells and sinks.
        swell = (-3, 2, 5, -4)[number % 4]
        for token in written.split():
            name, beats = token.split(":")
            if name != "r":
                start = (bar + number) * metre + beat
                level = velocity + swell - (6 if beat % 1 else 0)
                yield Note(start, float(beats) * 0.96, key_of(name) + 12 * octave, level)
            beat += float(beats)
        if beat != metre:
            raise ValueError(f"the bar {written.strip()!r} has {beat} beats")


def accompany(
    chart: str,
    bar: int,
    figure: Figure,
    above: str = "G3",
    octave: int = 0,
    metre: int = BEATS_PER_BAR,
) -> list[Note]:
    """Play a figure over each bar of a chart. Chords are voiced just `above` one note, so that
    they move by small steps."""
    notes = []
    for number, written in enumerate(chart.split("|"), bar):
        chords = written.split()
        for beat, length, voices, velocity in figure:
            index = int(beat * len(chords) / metre)
            keys = _voice(chords[index], key_of(above))
            if index:
                keys["F"] = keys["R"]
            chord_ends = (index + 1) * metre / len(chords)
            for strum, voice in enumerate(voices):
                start = number * metre + beat + 0.018 * strum
                held = min(length, chord_ends - beat)
                notes.append(Note(start, held, keys[voice] + 12 * octave, velocity))
    return notes


def drum(
    key: int, hits: dict[float, int], bars: Iterable[int], metre: int = BEATS_PER_BAR
) -> list[Note]:
    """Strike one drum in each of the bars: `hits` gives the velocity for each beat."""
    stroke = Note(0, 0.4, key)
    return [
        replace(stroke, start=bar * metre + beat, velocity=velocity)
        for bar in bars
        for beat, velocity in hits.items()
    ]


def _voice(chord: str, floor: int) -> dict[str, int]:
    _, name, quality = re.split(r"^([A-G][#b]?)", chord)
    root = _LOWEST_ROOT + (key_of(name + "2") - _LOWEST_ROOT) % 12
    upper = sorted({floor + (root + step - floor) % 12 for step in _CHORDS[quality]})
    upper.append(upper[0] + 12)
    fifth = _LOWEST_ROOT + (root + 7 - _LOWEST_ROOT) % 12
    return {"R": root, "F": fifth} | {str(index): key for index, key in enumerate(upper)}
