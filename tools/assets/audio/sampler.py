"""Plays notes on the sampled instruments of a General MIDI SoundFont, through FluidSynth."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import mido
import numpy as np
import soundfile

from tools.assets.audio.dsp import RATE, Wave

_DEBIAN_SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
_TICKS_PER_SECOND = 1920
_RING_OUT = 3.0
_DRUM_CHANNEL = 9
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Instrument(IntEnum):
    """General MIDI program numbers. A drum kit's is its number in the drum bank, plus 128."""

    PIANO = 0
    ELECTRIC_PIANO = 4
    HARPSICHORD = 6
    CELESTA = 8
    GLOCKENSPIEL = 9
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    XYLOPHONE = 13
    TUBULAR_BELLS = 14
    REED_ORGAN = 20
    ACCORDION = 21
    HARMONICA = 22
    NYLON_GUITAR = 24
    STEEL_GUITAR = 25
    MUTED_GUITAR = 28
    UPRIGHT_BASS = 32
    FINGERED_BASS = 33
    CELLO = 42
    PIZZICATO = 45
    HARP = 46
    STRINGS = 49
    CHOIR = 53
    TUBA = 58
    MUTED_TRUMPET = 59
    HORN = 60
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    PICCOLO = 72
    FLUTE = 73
    RECORDER = 74
    PAN_FLUTE = 75
    CALLIOPE = 82
    WARM_PAD = 89
    BANJO = 105
    KALIMBA = 108
    FIDDLE = 110
    STEEL_DRUMS = 114
    JAZZ_KIT = 128 + 32
    BRUSH_KIT = 128 + 40


@dataclass(frozen=True, slots=True)
class Note:
    start: float
    length: float
    key: int
    velocity: int = 80


def key_of(name: str) -> int:
    """The MIDI key of a name such as C4, F#3 or Bb5."""
    accidental = name.count("#") - name.count("b")
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + accidental


def render(instrument: Instrument, notes: Iterable[Note]) -> Wave:
    """Dry stereo sound of notes timed in seconds."""
    soundfont = Path(os.environ.get("SOUNDFONT", _DEBIAN_SOUNDFONT))
    if not shutil.which("fluidsynth") or not soundfont.is_file():
        raise SystemExit(
            f"Needs fluidsynth and {soundfont}: install the Debian packages fluidsynth and "
            "fluid-soundfont-gm, or set SOUNDFONT to your copy of FluidR3_GM.sf2."
        )
    with tempfile.TemporaryDirectory() as folder:
        score, output = Path(folder, "score.mid"), Path(folder, "sound.wav")
        _midi(instrument, notes).save(score)
        options = ["-niq", "-R0", "-C0", "-g1", f"-r{RATE}", "-Ofloat", f"-F{output}"]
        options += ["-o", "synth.dynamic-sample-loading=1"]
        subprocess.run(["fluidsynth", *options, soundfont, score], check=True)
        return np.asarray(soundfile.read(output)[0])


def chime(instrument: Instrument, names: str, gap: float, hold: float = 0.5) -> Wave:
    """A mono run of notes that swells to its last one, with a peak of 1."""
    keys = [key_of(name) for name in names.split()]
    notes = (Note(i * gap, hold, key, 92 - 3 * (len(keys) - i)) for i, key in enumerate(keys))
    wave = render(instrument, notes).mean(axis=1)
    return np.asarray(wave / np.abs(wave).max())


def phrase(instrument: Instrument, chords: Iterable[tuple[float, float, str]]) -> Wave:
    """Mono chords, each given as its start, its length and its notes' names, with a peak of 1."""
    notes = (
        Note(start, length, key_of(name), 88)
        for start, length, names in chords
        for name in names.split()
    )
    wave = render(instrument, notes).mean(axis=1)
    return np.asarray(wave / np.abs(wave).max())


def _midi(instrument: Instrument, notes: Iterable[Note]) -> mido.MidiFile:
    is_kit, program = divmod(instrument, 128)
    channel = _DRUM_CHANNEL if is_kit else 0
    events = []
    free_until: dict[int, float] = {}
    # Going backwards, end each note before its key is struck again: a late release would cut both.
    for note in sorted(notes, key=lambda note: -note.start):
        end = min(note.start + note.length, free_until.get(note.key, np.inf))
        free_until[note.key] = note.start
        events += [(note.start, note.velocity, note.key), (end, 0, note.key)]
    events.sort()
    events.append((events[-1][0] + _RING_OUT, 0, 0))
    track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=program)])
    now = 0
    for seconds, velocity, key in events:
        wait = round(seconds * _TICKS_PER_SECOND) - now
        track.append(
            mido.Message("note_on", channel=channel, note=key, velocity=velocity, time=wait)
        )
        now += wait
    # MIDI's default tempo is two beats a second.
    return mido.MidiFile(ticks_per_beat=_TICKS_PER_SECOND // 2, tracks=[track])
