"""Purr Clean: a light bossa nova in G, for vibraphone, flute and nylon guitar.

It comes in three layers of equal length, which the game adds one by one as a room gets clean.
"""

from tools.assets.audio.dsp import Wave
from tools.assets.audio.music.ensemble import KICK, RIM, SHAKER, Part, play
from tools.assets.audio.music.notation import accompany, drum, tune
from tools.assets.audio.sampler import Instrument

_QUESTION = "G6 | Em7 | Am7 | D7 | Bm7 | E7 | Am7 | D7"
_ANSWER = "G6 | Em7 | Am7 | D7 | Bm7 | E7 | Am7 D7 | G6"
_BRIDGE = "Cmaj7 | Cm6 | Bm7 | Em7 | A7 | A7 | Am7 | D7"
_STROLL = "Cmaj7 | Bm7 | Am7 | Gmaj7 | Cmaj7 | Bm7 | Am7 | Dsus D7"
_FORM = " | ".join([_QUESTION, _ANSWER, _BRIDGE, _ANSWER, _STROLL, _BRIDGE, _STROLL])

_OPENING = """
    B4:.5 D5:1 E5:1 D5:.5 B4:1 | G4:1.5 B4:1.5 r:1 | C5:.5 E5:1 G5:1 E5:.5 C5:1 | A4:3 r:1 |
    D5:.5 F#5:1 A5:1 F#5:.5 D5:1 | E5:1.5 D5:1 B4:.5 G#4:1 |"""
_QUESTION_TUNE = _OPENING + "A4:.5 B4:.5 C5:.5 E5:1.5 G5:1 | F#5:2 r:2"
_ANSWER_TUNE = _OPENING + "C5:1 E5:.5 C5:.5 A4:1 F#4:1 | G4:2.5 r:1.5"
_BRIDGE_TUNE = """
    G5:2.5 E5:.5 G5:1 | A5:1.5 G5:1 Eb5:1.5 | D5:2.5 B4:.5 D5:1 | G5:1.5 E5:1.5 r:1 |
    r:.5 C#5:1 E5:1 G5:.5 F#5:1 | E5:3 r:1 | r:.5 C5:1 E5:1 G5:.5 E5:1 | D5:3 r:1"""
_STROLL_TUNE = """
    r:1 E5:.5 G5:1 B5:1.5 | A5:1.5 F#5:1.5 r:1 | r:1 C5:.5 E5:1 G5:1.5 | F#5:1.5 D5:1.5 r:1 |
    r:.5 G4:.5 B4:.5 E5:1 D5:.5 E5:1 | F#5:1.5 D5:1 B4:1.5 | C5:1.5 E5:1 A4:1.5 | A4:2 r:2"""
_ECHOES = """
    r:4 | r:2.5 E6:.5 D6:.5 B5:.5 | r:4 | r:2 A5:.5 C6:.5 D6:1 | r:4 | r:4 | r:4 |
    r:2 B5:.5 D6:.5 G6:1"""

_BASS = ((0, 1.4, "R", 84), (1.5, 0.4, "R", 62), (2, 1.4, "F", 78), (3.5, 0.4, "F", 60))
_COMP = ((0, 0.8, "0123", 60), (1, 0.45, "123", 52), (2.5, 0.8, "0123", 60), (3.5, 0.4, "123", 48))
_PAD = ((0, 1.95, "023", 58), (2, 1.95, "023", 54))
_RIPPLE = ((2, 0.5, "0", 56), (2.5, 0.5, "1", 52), (3, 0.5, "2", 58), (3.5, 0.5, "3", 52))


def accompaniment() -> Wave:
    """The guitar and the bass, which play alone in a dirty room."""
    return _play(
        Part(Instrument.NYLON_GUITAR, accompany(_FORM, 0, _COMP, "F#3"), -3, pan=-0.3, room=0.2),
        Part(Instrument.UPRIGHT_BASS, accompany(_FORM, 0, _BASS), -4.5, room=0.05),
    )


def melody() -> Wave:
    vibraphone = [*tune(_QUESTION_TUNE, 0), *tune(_ANSWER_TUNE, 8), *tune(_BRIDGE_TUNE, 40)]
    flute = [*tune(_BRIDGE_TUNE, 16, 68), *tune(_ANSWER_TUNE, 24, 68)]
    piano = [*tune(_STROLL_TUNE, 32, 66), *tune(_STROLL_TUNE, 48, 58, octave=-1)]
    return _play(
        Part(Instrument.VIBRAPHONE, vibraphone, 0, pan=0.15),
        Part(Instrument.FLUTE, flute, -1.5, pan=0.1, room=0.4),
        Part(Instrument.ELECTRIC_PIANO, piano, -1, pan=0.15),
    )


def shine() -> Wave:
    """Strings, harp, celesta and percussion."""
    celesta = [*tune(_ECHOES, 8, 60), *tune(_ECHOES, 24, 60)]
    drums = [
        *drum(SHAKER, {step / 2: (52, 36, 44, 38)[step % 4] for step in range(8)}, range(56)),
        *drum(RIM, {0: 46, 1.5: 50, 3: 46}, range(0, 56, 2)),
        *drum(RIM, {1: 48, 2.5: 46}, range(1, 56, 2)),
        *drum(KICK, {0: 48, 2: 44}, range(56)),
    ]
    return _play(
        Part(Instrument.STRINGS, accompany(_FORM, 0, _PAD, "B3"), -7, pan=-0.15, room=0.45),
        Part(Instrument.HARP, accompany(_FORM, 0, _RIPPLE, "D5"), -8, pan=-0.45, room=0.4),
        Part(Instrument.CELESTA, celesta, -5, pan=0.45, room=0.45),
        Part(Instrument.JAZZ_KIT, drums, -9, pan=0.1, room=0.12),
    )


def _play(*parts: Part) -> Wave:
    return play(parts, bars=56, bpm=120, swing=0.5, treble=9500)
