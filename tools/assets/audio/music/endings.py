"""The endings. At 96 beats a minute, each builds for two bars, and its tune starts after 5 seconds,
when the thing on the screen is finished."""

from tools.assets.audio.dsp import Wave
from tools.assets.audio.music import porch, workshop
from tools.assets.audio.music.ensemble import Part, play
from tools.assets.audio.music.figures import HELD_BASS, PAD, TWO_STEP, broken, join
from tools.assets.audio.music.notation import accompany, tune
from tools.assets.audio.sampler import Instrument

_RIPPLE = broken("R0123210", 0.5, 1.5)


def airship() -> Wave:
    """The workshop's tune for the whole band."""
    winding = """
        C4:.5 F4:.5 G4:.5 Bb4:.5 F4:.5 G4:.5 Bb4:.5 C5:.5 |
        E4:.5 G4:.5 Bb4:.5 C5:.5 E5:.25 F5:.25 G5:.25 A5:.25 Bb5:.5 C6:.5"""
    form = join("Csus | C7", workshop.VERSE, workshop.BRIDGE)
    horn = [*tune(workshop.THEME, 2, 84, octave=-1)]
    marimba = [*tune(winding, 0), *tune(workshop.BRIDGE_TUNE, 10)]
    parts = [
        Part(Instrument.HORN, horn, 0, pan=-0.15, room=0.45),
        Part(Instrument.GLOCKENSPIEL, tune(workshop.THEME, 2, 62), -6, pan=0.3, room=0.45),
        Part(Instrument.MARIMBA, marimba, -2, pan=0.15),
        Part(Instrument.STRINGS, accompany(form, 0, PAD, "C4"), -6, room=0.5),
        Part(Instrument.HARP, accompany(form, 0, _RIPPLE), -5, pan=-0.3),
        Part(Instrument.UPRIGHT_BASS, accompany(form, 0, TWO_STEP), -6, room=0.05),
    ]
    return play(parts, bars=18, bpm=96, swing=0.5, treble=9000)


def moon_stairs() -> Wave:
    """A scale that climbs with the planks, and then the porch tune for strings."""
    climbing = """
        A3:.5 B3:.5 D4:.5 E4:.5 F#4:.5 G4:.5 A4:.5 B4:.5 |
        C#5:.5 D5:.5 E5:.5 F#5:.5 G5:.5 A5:.5 C#6:1"""
    form = join("Asus | A7", porch.VERSE, porch.CHORUS)
    celesta = [*tune(climbing, 0), *tune(porch.THEME, 2, 62, octave=1)]
    parts = [
        Part(Instrument.CELESTA, celesta, -3, pan=0.25, room=0.55),
        Part(Instrument.FLUTE, tune(porch.THEME, 2, 72), -1, room=0.5),
        Part(Instrument.NYLON_GUITAR, tune(porch.CHORUS_TUNE, 10), -1, pan=0.2, room=0.4),
        Part(Instrument.STRINGS, accompany(form, 0, PAD, "A3"), -5, room=0.55),
        Part(Instrument.HARP, accompany(form, 0, _RIPPLE), -5, pan=-0.3),
        Part(Instrument.UPRIGHT_BASS, accompany(form, 0, HELD_BASS), -8, room=0.05),
    ]
    return play(parts, bars=18, bpm=96, swing=0.5, treble=8000)


PIECES = {"airship": airship, "moon_stairs": moon_stairs}
