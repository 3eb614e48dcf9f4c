"""Wood Bolts' chapters: the porch tune, arranged anew for each setting.

All stay in D or its relative minor, because the chimes of a win are in that key.
"""

from tools.assets.audio.dsp import Wave
from tools.assets.audio.music import ensemble as kit
from tools.assets.audio.music.ensemble import Part, play
from tools.assets.audio.music.figures import HELD_BASS, PAD, TWO_STEP, broken, chords, join
from tools.assets.audio.music.notation import accompany, drum, tune
from tools.assets.audio.music.porch import (
    CHORUS,
    CHORUS_TUNE,
    DUSK,
    DUSK_TUNE,
    SKETCH,
    THEME,
    VERSE,
)
from tools.assets.audio.sampler import Instrument

_BARCAROLLE = """
    A4:1 D5:1 E5:1 F#5:3 | E5:2 C#5:1 A4:3 | B4:1 D5:1 E5:1 F#5:2 D5:1 | E5:5 r:1 |
    F#5:1 A5:1 F#5:1 D5:3 | D5:1 F#5:1 D5:1 B4:3 | G4:2 B4:1 E5:2 D5:1 | D5:3 C#5:2 r:1"""
_BARCAROLLE_CHORUS = """
    B4:2 D5:1 F#5:3 | E5:2 F#5:1 C#5:3 | A4:2 C#5:1 E5:3 | D5:2 C#5:1 B4:3 |
    G5:3 F#5:1 E5:1 B4:1 | A5:3 F#5:1 E5:1 C#5:1 | D5:2 F#5:1 B5:2 A5:1 | E5:5 r:1"""
_FIVES = """
    r:.5 A4:.5 D5:1 E5:1 F#5:2 | E5:1.5 C#5:1.5 A4:2 | r:.5 B4:.5 D5:1 E5:1 F#5:1 D5:1 | E5:3 r:2 |
    r:.5 F#5:.5 A5:1 F#5:1 D5:2 | r:.5 D5:.5 F#5:1 D5:1 B4:2 | G4:1.5 B4:1.5 E5:1 D5:1 |
    D5:3 C#5:1.5 r:.5"""
_FIVES_CHORUS = """
    B4:1.5 D5:1.5 F#5:2 | E5:2 F#5:1 C#5:2 | A4:1.5 C#5:1.5 E5:2 | D5:2 C#5:1 B4:2 |
    r:1 G5:1 F#5:1 E5:1 B4:1 | r:1 A5:1 F#5:1 E5:1 C#5:1 | D5:1.5 F#5:1.5 B5:1 A5:1 | E5:3 r:2"""
_LULLABY = """
    A4:1 D5:1 F#5:1 | E5:1.5 C#5:.5 A4:1 | B4:1 D5:1 F#5:1 | E5:3 | F#5:.5 A5:.5 F#5:1 D5:1 |
    D5:.5 F#5:.5 D5:1 B4:1 | G4:1 B4:1 E5:1 | D5:2 C#5:1"""
_LULLABY_DUSK = """
    F#5:2 D5:1 | B4:3 | A4:1 D5:1 F#5:1 | E5:3 | D5:2 B4:1 | Bb4:1 D5:1 E5:1 | F#5:3 | E5:2 r:1"""
_HAMMERED = """
    A4:.5 r:.25 D5:.25 r:.5 E5:.5 F#5:.75 F#5:.25 r:1 | E5:.75 C#5:.75 A4:.5 r:2 |
    B4:.5 r:.25 D5:.25 r:.5 E5:.5 F#5:.75 D5:.25 r:1 | E5:.75 E5:.75 E5:.5 r:2 |
    F#5:.5 r:.25 A5:.25 r:.5 F#5:.5 D5:1 r:1 | D5:.5 r:.25 F#5:.25 r:.5 D5:.5 B4:1 r:1 |
    G4:.75 B4:.75 E5:1 D5:.5 r:1 | D5:.75 D5:.75 r:.5 C#5:1 r:1"""
_MARCH_VERSE = "D | A | G | A | Bm | G | Em | A7"
_MARCH = """
    A4:.75 A4:.25 D5:.5 E5:.5 F#5:1 F#5:1 | E5:1 C#5:1 A4:1 r:1 |
    B4:.75 B4:.25 D5:.5 E5:.5 G5:1 D5:1 | E5:1 E5:.75 E5:.25 E5:1 r:1 |
    F#5:.75 F#5:.25 B5:.5 F#5:.5 D5:1 D5:1 | D5:.75 D5:.25 G5:.5 D5:.5 B4:1 B4:1 |
    G4:1 B4:1 E5:1 D5:1 | C#5:1 E5:1 A4:1 r:1"""
_NIGHT = "Bm7 | Gmaj7 | Em7 | F#m7 | Gmaj7 | Em7 | Gmaj7 | Asus A"
_NIGHT_TUNE = """
    r:.5 F#5:.5 B5:.5 C#6:.5 D6:2 | B5:1 A5:1 F#5:2 |
    r:.5 G5:.5 B5:.5 C#6:.5 D6:1 B5:1 | C#6:3 r:1 |
    r:.5 D6:.5 F#6:.5 D6:.5 B5:2 | r:.5 B5:.5 D6:.5 B5:.5 G5:2 | D5:1 G5:1 B5:2 | A5:3 r:1"""


def boathouse() -> Wave:
    """A boat song in 6/8, for accordion over a rippling harp."""
    form = join(VERSE, CHORUS, VERSE, CHORUS)
    squeezed = tune(join(_BARCAROLLE, _BARCAROLLE_CHORUS), 0, 64, metre=6)
    whistle = tune(join(_BARCAROLLE, _BARCAROLLE_CHORUS), 16, 64, metre=6)
    swell = accompany(join(VERSE, CHORUS), 16, ((0, 2.6, "02", 44), (3, 2.6, "12", 40)), metre=6)
    ripple = accompany(form, 0, broken("R01232", 1, 3), metre=6)
    bass = accompany(form, 0, ((0, 3, "R", 78), (3, 2, "F", 60)), octave=-1, metre=6)
    parts = [
        Part(Instrument.ACCORDION, [*squeezed, *swell], -2, pan=0.2, room=0.4),
        Part(Instrument.RECORDER, whistle, -1, pan=-0.1, room=0.45),
        Part(Instrument.HARP, ripple, -3, pan=-0.3),
        Part(Instrument.UPRIGHT_BASS, bass, -7, room=0.05),
    ]
    return play(parts, bars=32, bpm=180, swing=0.5, treble=6500, metre=6)


def potting_room() -> Wave:
    """Five beats to the bar, like drips from a watering can, under a flute."""
    form = join(VERSE, CHORUS, VERSE)
    drips = accompany(form, 0, broken("0.21.32.1.", 0.5, 0.5, 54), "A3", metre=5)
    marimba = [*tune(_FIVES, 0, metre=5), *tune(_FIVES, 16, 58, octave=-1, metre=5)]
    bass = accompany(form, 0, ((0, 1.4, "R", 80), (1.5, 1, "R", 62), (3, 1.6, "F", 70)), metre=5)
    shaker = drum(kit.SHAKER, {1: 38, 2: 34, 3: 48, 4: 44}, range(4, 24), 5)
    parts = [
        Part(Instrument.MARIMBA, marimba, -1, pan=0.2),
        Part(Instrument.FLUTE, tune(join(_FIVES_CHORUS, _FIVES), 8, 66, metre=5), -1, room=0.4),
        Part(Instrument.PIZZICATO, drips, -5, pan=-0.3),
        Part(Instrument.UPRIGHT_BASS, bass, -6, room=0.05),
        Part(Instrument.JAZZ_KIT, shaker, -20, pan=0.3, room=0.15),
    ]
    return play(parts, bars=24, bpm=114, swing=0.5, treble=8000, metre=5)


def cabin() -> Wave:
    """A lullaby in 3/4 for piano and cello."""
    form = join(VERSE, DUSK, VERSE)
    right_hand = [*tune(_LULLABY, 0, 58, metre=3), *tune(_LULLABY, 16, 54, octave=1, metre=3)]
    left_hand = accompany(form, 0, broken("R0121.", 0.5, 2, 42), "F3", metre=3)
    cello = tune(join(_LULLABY_DUSK, _LULLABY), 8, 62, octave=-1, metre=3)
    parts = [
        Part(Instrument.PIANO, right_hand, 0, pan=0.15, room=0.4),
        Part(Instrument.PIANO, left_hand, -3, pan=-0.1, room=0.4),
        Part(Instrument.CELLO, cello, -1, pan=-0.25, room=0.4),
    ]
    return play(parts, bars=24, bpm=68, swing=0.5, treble=5000, metre=3)


def tin_shop() -> Wave:
    """A groove of small hammers, for vibraphone and muted guitar."""
    form = join(VERSE, CHORUS, VERSE)
    vibes = tune(join(_HAMMERED, CHORUS_TUNE, _HAMMERED), 0, 76)
    scratches = accompany(form, 0, chords((0.5, 1.25, 1.75, 2.5, 3.5), 0.2), "A3")
    bass = ((0, 0.6, "R", 84), (0.75, 0.4, "R", 66), (2, 0.4, "F", 72), (2.75, 0.9, "R", 74))
    hammers = [
        *drum(kit.KICK, {0: 62, 2.5: 52}, range(24)),
        *drum(kit.RIM, {1: 54, 3: 56}, range(24)),
        *drum(kit.HIGH_AGOGO, {2.75: 34, 3.5: 40}, range(1, 24, 2)),
        *drum(kit.LOW_AGOGO, {3: 38}, range(1, 24, 2)),
    ]
    parts = [
        Part(Instrument.VIBRAPHONE, vibes, 0, pan=0.2),
        Part(Instrument.GLOCKENSPIEL, tune(_HAMMERED, 16, 52), -10, pan=0.35),
        Part(Instrument.MUTED_GUITAR, scratches, -8, pan=-0.35, room=0.15),
        Part(Instrument.FINGERED_BASS, accompany(form, 0, bass, octave=-1), -5, room=0.03),
        Part(Instrument.JAZZ_KIT, hammers, -10, room=0.15),
    ]
    return play(parts, bars=24, bpm=92, swing=0.5, treble=8000)


def toy_shop() -> Wave:
    """A march of tin soldiers, which a music box interrupts."""
    form = join(_MARCH_VERSE, _MARCH_VERSE, CHORUS, _MARCH_VERSE)
    xylophone = [*tune(_MARCH, 0, 70), *tune(_MARCH, 24, 70)]
    piccolo = [*tune(_MARCH, 8, 58, octave=1), *tune(_MARCH, 24, 50, octave=1)]
    wound_up = [
        *tune(CHORUS_TUNE, 16, 74, octave=1),
        *accompany(CHORUS, 16, broken("0212", 1, 1), "A4"),
    ]
    marching = [*range(16), *range(24, 32)]
    snare = drum(kit.SNARE, {0: 40, 1: 34, 1.75: 26, 2: 40, 3: 34, 3.5: 28, 3.75: 28}, marching)
    parts = [
        Part(Instrument.XYLOPHONE, xylophone, -1, pan=0.2),
        Part(Instrument.PICCOLO, piccolo, -5, pan=-0.15, room=0.4),
        Part(Instrument.MUSIC_BOX, wound_up, -1, pan=0.1, room=0.45),
        Part(Instrument.PIZZICATO, accompany(form, 0, chords((1, 3), 0.4), "A3"), -7, pan=-0.3),
        Part(Instrument.BASSOON, accompany(form, 0, broken("RF", 2, 0.6, 68)), -5, room=0.15),
        Part(Instrument.JAZZ_KIT, snare, -17, pan=0.2, room=0.2),
    ]
    return play(parts, bars=32, bpm=120, swing=0.5, treble=8000)


def station() -> Wave:
    """A harmonica and a banjo, over brushes that shuffle like a train."""
    form = join(VERSE, VERSE, CHORUS, VERSE)
    harmonica = tune(join(SKETCH, THEME, CHORUS_TUNE), 0, 66)
    wheels = {step / 2: (44, 30, 58, 32)[step % 4] for step in range(8)}
    brushes = [*drum(kit.SNARE, wheels, range(32)), *drum(kit.KICK, {0: 50, 2: 46}, range(32))]
    parts = [
        Part(Instrument.HARMONICA, harmonica, -1, pan=0.2, room=0.4),
        Part(Instrument.FIDDLE, tune(THEME, 24, 66), -2, pan=0.1, room=0.4),
        Part(Instrument.BANJO, accompany(form, 0, broken("01301302", 0.5, 0.9, 52)), -5, pan=-0.3),
        Part(Instrument.UPRIGHT_BASS, accompany(form, 0, TWO_STEP), -5, room=0.05),
        Part(Instrument.BRUSH_KIT, brushes, -12, pan=0.1, room=0.15),
    ]
    return play(parts, bars=32, bpm=126, swing=0.6, treble=6500)


def observatory() -> Wave:
    """The tune in the minor, very slow, among voices and stars."""
    form = join(_NIGHT, DUSK)
    stars = accompany(DUSK, 8, broken("0.23.1.3", 0.5, 1.5, 44), "A5")
    parts = [
        Part(Instrument.CELESTA, [*tune(_NIGHT_TUNE, 0, 62), *stars], -1, pan=0.2, room=0.7),
        Part(Instrument.CHOIR, tune(DUSK_TUNE, 8, 60, octave=-1), -2, pan=-0.15, room=0.7),
        Part(Instrument.WARM_PAD, accompany(form, 0, PAD), -5, room=0.6),
        Part(Instrument.ELECTRIC_PIANO, accompany(form, 0, HELD_BASS), -7, room=0.3),
    ]
    return play(parts, bars=16, bpm=58, swing=0.5, treble=8000)


PIECES = {
    piece.__name__: piece
    for piece in (boathouse, potting_room, cabin, tin_shop, toy_shop, station, observatory)
}
