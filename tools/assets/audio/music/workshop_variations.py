"""Unbolt's chapters: the workshop's tune, arranged anew for each setting.

All stay in F or its relative minor, because the chimes of a win are in that key.
"""

from tools.assets.audio.dsp import Wave
from tools.assets.audio.music import ensemble as kit
from tools.assets.audio.music.ensemble import Part, play
from tools.assets.audio.music.figures import (
    PAD,
    TWO_STEP,
    WALTZ_BASS,
    broken,
    chords,
    join,
)
from tools.assets.audio.music.notation import accompany, drum, tune
from tools.assets.audio.music.workshop import (
    BRIDGE,
    BRIDGE_TUNE,
    COUNTER,
    DAYDREAM,
    DAYDREAM_TUNE,
    THEME,
    VARIATION,
    VERSE,
)
from tools.assets.audio.sampler import Instrument

_CALYPSO = """
    A4:.5 C5:.5 r:.5 F5:1 E5:.5 F5:.5 A5:.5 | G5:1.5 E5:1 C5:1.5 |
    D5:.5 F5:.5 r:.5 Bb5:1 A5:.5 G5:.5 F5:.5 | E5:1.5 G5:1 C5:.5 r:1 |
    A4:.5 C5:.5 r:.5 F5:1 E5:.5 F5:.5 A5:.5 | C6:1.5 A5:1 F5:1.5 |
    G5:.5 A5:.5 Bb5:.5 r:.5 E5:.5 G5:1 E5:.5 | F5:1.5 F5:.5 r:2"""
_REEL = """
    A4:1.5 C5:.5 F5:1 A5:1 | G5:1 E5:.5 D5:.5 C5:2 | D5:1.5 F5:.5 Bb5:1 A5:.5 G5:.5 |
    E5:1 G5:.5 E5:.5 C5:2 | A4:1.5 C5:.5 F5:1 A5:1 | C6:1 A5:.5 G5:.5 F5:2 |
    G5:1.5 Bb5:.5 E5:1 G5:1 | F5:3 r:1"""
_JIG = """
    A4:2 C5:1 F5:1 E5:1 F5:1 | G5:2 E5:1 C5:3 | D5:2 F5:1 Bb5:1 A5:1 F5:1 | E5:2 G5:1 C5:2 r:1 |
    A4:2 C5:1 F5:1 G5:1 A5:1 | C6:2 A5:1 F5:3 | G5:1 A5:1 Bb5:1 E5:2 G5:1 | F5:4 r:2"""
_JIG_BRIDGE = """
    D5:3 F5:2 A5:1 | G5:5 E5:1 | C5:3 E5:2 G5:1 | F5:4 r:2 | Bb4:2 D5:1 F5:2 D5:1 |
    C5:2 E5:1 G5:2 E5:1 | F5:2 A5:1 G5:2 F5:1 | G5:4 r:2"""
_MINOR_VERSE = "Dm | F | Gm | A | Dm | Bb | Gm A7 | Dm"
_MINOR = """
    F4:.5 A4:.5 D5:1 C#5:.5 D5:.5 F5:1 | E5:1.5 C5:.5 A4:2 | Bb4:.5 D5:.5 G5:1 F5:.5 E5:.5 D5:1 |
    C#5:1 E5:1 A4:1 r:1 | F4:.5 A4:.5 D5:1 C#5:.5 D5:.5 F5:1 | Bb5:1.5 F5:.5 D5:2 |
    E5:.5 F5:.5 G5:1 C#5:1 E5:1 | D5:2 r:2"""
_RAG_VERSE = "F6 | A7 | Bb6 | C7 | F6 | D7 | G7 C7 | F6"
_RAG = """
    G#4:.5 A4:.5 C5:.5 F5:1 E5:.5 F5:.5 A5:.5 | G5:1 E5:.5 C#5:1.5 r:1 |
    C#5:.5 D5:.5 F5:.5 Bb5:1 A5:.5 G5:.5 F5:.5 | E5:1 G5:.5 C5:1.5 r:1 |
    G#4:.5 A4:.5 C5:.5 F5:1 E5:.5 F5:.5 A5:.5 | C6:1 A5:.5 F#5:1.5 r:1 |
    G5:.5 A5:.5 B5:1 E5:.5 G5:1 F5:.5 | F5:1 r:3"""
WALTZ = """
    A4:1 C5:1 F5:1 | G5:2 E5:1 | D5:1 F5:1 Bb5:1 | G5:1.5 E5:.5 C5:1 | A4:1 C5:1 F5:.5 A5:.5 |
    C6:1.5 A5:.5 F5:1 | G5:1 Bb5:1 E5:1 | F5:2 r:1"""
WALTZ_BRIDGE = """
    D5:1 F5:1 A5:1 | G5:2 E5:1 | C5:1 E5:1 G5:1 | F5:2 r:1 | Bb4:1 D5:1 F5:1 | C5:1 E5:1 G5:1 |
    F5:1 A5:1 F5:1 | G5:2 r:1"""
_WALTZ_DAYDREAM = """
    A5:2 F5:1 | D5:1 F5:1 A5:1 | C6:2 A5:1 | G5:3 | A5:1 C6:1 D6:1 | D6:2 A5:1 | Bb5:2 F5:1 |
    G5:2 r:1"""


def pier() -> Wave:
    """A calypso for steel drums."""
    form = join(VERSE, VERSE, BRIDGE, VERSE)
    pans = [*tune(join(_CALYPSO, VARIATION), 0), *tune(_CALYPSO, 24)]
    flute = [*tune(BRIDGE_TUNE, 16, 66), *tune(COUNTER, 24, 54, octave=1)]
    strums = accompany(form, 0, chords((0.5, 1.5, 2.5, 3, 3.5), 0.35), "C4")
    bass = accompany(form, 0, ((0, 1.2, "R", 84), (1.5, 1, "R", 70), (3, 0.8, "F", 74)))
    drums = [
        *drum(kit.SHAKER, {step / 2: (50, 36)[step % 2] for step in range(8)}, range(32)),
        *drum(kit.CONGA, {1.5: 52, 3: 58, 3.5: 48}, range(4, 32)),
    ]
    parts = [
        Part(Instrument.STEEL_DRUMS, pans, 0, pan=0.15),
        Part(Instrument.FLUTE, flute, -4, pan=-0.15),
        Part(Instrument.NYLON_GUITAR, strums, -6, pan=-0.3, room=0.2),
        Part(Instrument.UPRIGHT_BASS, bass, -5, room=0.05),
        Part(Instrument.JAZZ_KIT, drums, -13, pan=0.25, room=0.15),
    ]
    return play(parts, bars=32, bpm=122, swing=0.5, treble=8000)


def orchard() -> Wave:
    """A slow country dance for fiddle and accordion."""
    form = join(VERSE, DAYDREAM, VERSE)
    fiddle = [*tune(_REEL, 0, 68, octave=-1), *tune(_REEL, 16, 70)]
    squeezed = [*tune(DAYDREAM_TUNE, 8, 62, octave=-1), *tune(COUNTER, 16, 50)]
    picking = accompany(form, 0, broken("R021F021", 0.5, 1.5))
    parts = [
        Part(Instrument.FIDDLE, fiddle, -1, pan=0.2, room=0.4),
        Part(Instrument.ACCORDION, squeezed, -3, pan=-0.2),
        Part(Instrument.STEEL_GUITAR, picking, -3, pan=-0.25),
        Part(Instrument.UPRIGHT_BASS, accompany(form, 0, TWO_STEP), -6, room=0.05),
        Part(Instrument.JAZZ_KIT, drum(kit.TAMBOURINE, {1: 34, 3: 42}, range(16, 23)), -20),
    ]
    return play(parts, bars=24, bpm=90, swing=0.54, treble=6500)


def snow() -> Wave:
    """A carol for celesta and horn, with sleigh bells far away."""
    form = join(VERSE, BRIDGE)
    sparkle = accompany(BRIDGE, 8, broken(".3.2.3.1", 0.5, 1, 46), "C5")
    bells = drum(
        kit.SLEIGH_BELLS, {step / 2: (44, 30)[step % 2] for step in range(8)}, range(4, 14)
    )
    parts = [
        Part(Instrument.CELESTA, [*tune(THEME, 0, 68), *sparkle], 0, pan=0.15, room=0.55),
        Part(Instrument.HORN, tune(BRIDGE_TUNE, 8, 58, octave=-1), -2, pan=-0.2, room=0.5),
        Part(Instrument.STRINGS, accompany(form, 0, PAD), -8, room=0.5),
        Part(Instrument.HARP, accompany(form, 0, broken("R0F1", 1, 2)), -5, pan=-0.3, room=0.4),
        Part(Instrument.JAZZ_KIT, bells, -20, pan=0.3, room=0.4),
    ]
    return play(parts, bars=16, bpm=62, swing=0.5, treble=9000)


def treehouse() -> Wave:
    """A swaying 6/8 for kalimba and pan flute."""
    form = join(VERSE, VERSE, BRIDGE, VERSE, BRIDGE)
    kalimba = [*tune(_JIG, 0, metre=6), *tune(join(_JIG, _JIG_BRIDGE), 24, metre=6)]
    pipes = tune(join(_JIG, _JIG_BRIDGE), 8, 64, metre=6)
    rocking = accompany(form, 0, broken("021321", 1, 2, 50), metre=6)
    bass = accompany(form, 0, ((0, 2.5, "R", 80), (3, 2, "F", 66)), metre=6)
    drums = [
        *drum(kit.LOW_BONGO, {0: 52, 5: 36}, range(8, 36), 6),
        *drum(kit.HIGH_BONGO, {2: 36, 3: 48}, range(8, 36), 6),
    ]
    parts = [
        Part(Instrument.KALIMBA, kalimba, 0, pan=0.15, room=0.4),
        Part(Instrument.PAN_FLUTE, pipes, -2, pan=-0.15, room=0.45),
        Part(Instrument.MARIMBA, rocking, -6, pan=-0.3),
        Part(Instrument.UPRIGHT_BASS, bass, -6, room=0.05),
        Part(Instrument.JAZZ_KIT, drums, -16, pan=0.3, room=0.2),
    ]
    return play(parts, bars=40, bpm=228, swing=0.5, treble=8000, metre=6)


def clock_tower() -> Wave:
    """The tune in the minor, for a harpsichord that keeps time with the clock."""
    form = join(_MINOR_VERSE, DAYDREAM, _MINOR_VERSE)
    cogs = accompany(join(DAYDREAM, _MINOR_VERSE), 8, broken("02120212", 0.5, 0.45, 46), "A3")
    oboe = [*tune(DAYDREAM_TUNE, 8, 62, octave=-1), *tune(_MINOR, 16, 66)]
    walk = accompany(form, 0, broken("RFRF", 1, 0.5, 66))
    hours = [note for bar in (0, 8, 16) for note in tune("D5:2 A4:2", bar, 56)]
    ticks = [
        *drum(kit.HIGH_WOOD_BLOCK, {0: 44, 2: 40}, range(24)),
        *drum(kit.WOOD_BLOCK, {1: 40, 3: 38}, range(24)),
    ]
    parts = [
        Part(Instrument.HARPSICHORD, [*tune(_MINOR, 0), *cogs], -2, pan=0.2, room=0.4),
        Part(Instrument.OBOE, oboe, -1, pan=-0.2, room=0.45),
        Part(Instrument.BASSOON, walk, -6, room=0.2),
        Part(Instrument.TUBULAR_BELLS, hours, -9, pan=-0.3, room=0.6),
        Part(Instrument.JAZZ_KIT, ticks, -17, pan=0.3, room=0.3),
    ]
    return play(parts, bars=24, bpm=92, swing=0.5, treble=6500)


def yard() -> Wave:
    """A swung rag for a muted trumpet, a banjo and whatever can be hit."""
    form = join(_RAG_VERSE, VERSE, BRIDGE, _RAG_VERSE)
    trumpet = [*tune(_RAG, 0, 68, octave=-1), *tune(_RAG, 24, 72, octave=-1)]
    junk = [
        *drum(kit.RIM, {1: 50, 3: 54}, range(32)),
        *drum(kit.COWBELL, {2.5: 40}, range(1, 32, 2)),
        *drum(kit.LOW_AGOGO, {3: 44, 3.5: 36}, range(3, 32, 4)),
    ]
    parts = [
        Part(Instrument.MUTED_TRUMPET, trumpet, -1, pan=0.2),
        Part(Instrument.PIANO, tune(VARIATION, 8, 72), -1, pan=0.1),
        Part(Instrument.CLARINET, [*tune(BRIDGE_TUNE, 16, 64)], -2, pan=-0.15),
        Part(Instrument.BANJO, accompany(form, 0, chords((1, 3, 3.5), 0.4)), -7, pan=-0.3),
        Part(
            Instrument.TUBA, accompany(form, 0, broken("RF", 2, 0.8, 70), octave=-1), -6, room=0.1
        ),
        Part(Instrument.JAZZ_KIT, junk, -14, pan=0.25, room=0.2),
    ]
    return play(parts, bars=32, bpm=120, swing=0.66, treble=6500)


def fair() -> Wave:
    """A carousel's waltz."""
    form = join(VERSE, VERSE, BRIDGE, VERSE, DAYDREAM, BRIDGE)
    organ = tune(join(WALTZ, WALTZ, WALTZ_BRIDGE, WALTZ), 0, 66, metre=3)
    bells = [*tune(WALTZ, 8, 56, metre=3), *tune(join(WALTZ, _WALTZ_DAYDREAM), 24, 60, metre=3)]
    strings = tune(join(_WALTZ_DAYDREAM, WALTZ_BRIDGE), 32, 70, octave=-1, metre=3)
    pah_pah = accompany(form, 0, chords((1, 2), 0.45), "A3", metre=3)
    parts = [
        Part(Instrument.CALLIOPE, organ, -1, pan=0.1, room=0.45),
        Part(Instrument.GLOCKENSPIEL, bells, -7, pan=0.3, room=0.45),
        Part(Instrument.STRINGS, strings, -2, pan=-0.1, room=0.45),
        Part(Instrument.REED_ORGAN, pah_pah, -8, pan=-0.3),
        Part(Instrument.TUBA, accompany(form, 0, WALTZ_BASS, metre=3), -6, room=0.15),
        Part(Instrument.JAZZ_KIT, drum(kit.TRIANGLE, {0: 40}, range(8, 32, 2), 3), -22),
    ]
    return play(parts, bars=48, bpm=138, swing=0.5, treble=7500, metre=3)


PIECES = {
    piece.__name__: piece for piece in (pier, orchard, snow, treehouse, clock_tower, yard, fair)
}
