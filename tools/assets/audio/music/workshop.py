"""The hub and Unbolt: a pottering tune in F for marimba, clarinet and plucked strings."""

from tools.assets.audio.dsp import Wave
from tools.assets.audio.music.ensemble import SHAKER, WOOD_BLOCK, Part, play
from tools.assets.audio.music.notation import accompany, drum, tune
from tools.assets.audio.sampler import Instrument

VERSE = "F | Am7 | Bb | C | F | Dm7 | Gm7 C7 | F"
BRIDGE = "Bbmaj7 | C | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 | Csus C7"
DAYDREAM = "Dm7 | Bbmaj7 | F | C | Dm7 | Bbmaj7 | Gm7 | Csus C7"
_FORM = " | ".join([VERSE, VERSE, BRIDGE, VERSE, DAYDREAM, BRIDGE])

THEME = """
    A4:.5 C5:.5 F5:1 E5:.5 F5:.5 A5:1 | G5:1.5 E5:.5 C5:2 | D5:.5 F5:.5 Bb5:1 A5:.5 G5:.5 F5:1 |
    E5:1 G5:1 C5:1 r:1 | A4:.5 C5:.5 F5:1 E5:.5 F5:.5 A5:1 | C6:1.5 A5:.5 F5:2 |
    G5:.5 A5:.5 Bb5:1 E5:1 G5:1 | F5:2 r:2"""
VARIATION = """
    r:.5 C5:.5 A4:.5 C5:.5 F5:1 C5:1 | r:.5 C5:.5 A4:.5 C5:.5 E5:2 | D5:1 F5:.5 D5:.5 Bb4:1 D5:1 |
    C5:1.5 D5:.5 E5:1 G5:1 | A5:1 F5:.5 G5:.5 A5:1 C5:1 | D5:.5 E5:.5 F5:1 A5:2 |
    G5:1 D5:1 E5:.5 D5:.5 C5:1 | F5:1 C5:1 F4:1 r:1"""
BRIDGE_TUNE = """
    D5:2 F5:1 A5:1 | G5:3 E5:1 | C5:2 E5:1 G5:1 | F5:3 r:1 | Bb4:1 D5:1 F5:1.5 D5:.5 |
    C5:1 E5:1 G5:1.5 E5:.5 | F5:1 A5:1 G5:1 F5:1 | G5:3 r:1"""
COUNTER = "F4:3 A4:1 | G4:2 E4:2 | F4:2 D4:2 | E4:3 r:1 | F4:2 C4:2 | D4:2 A4:2 | Bb4:4 | A4:3 r:1"
DAYDREAM_TUNE = """
    A5:2 F5:1 D5:1 | r:1 F5:1 A5:2 | C6:2 A5:1 F5:1 | G5:3 r:1 | A5:1 C6:1 D6:2 |
    r:1 D6:1 A5:2 | Bb5:2 F5:2 | G5:2 r:2"""

_BASS = ((0, 1.4, "R", 84), (2, 1.4, "F", 72))
_PLUCKS = ((1, 0.5, "012", 58), (3, 0.5, "012", 54), (3.5, 0.4, "3", 44))
_RIPPLE = tuple((step / 2, 1.5, voice, 60 - 2 * step) for step, voice in enumerate("R012321"))
_PAD = ((0, 2, "02", 50), (2, 2, "13", 46))


def perform() -> Wave:
    marimba = [*tune(THEME, 0), *tune(VARIATION, 8), *tune(THEME, 24), *tune(BRIDGE_TUNE, 40)]
    clarinet = [*tune(BRIDGE_TUNE, 16, 66, octave=-1), *tune(COUNTER, 24, 56)]
    plucks = [note for bar in (0, 8, 24) for note in accompany(VERSE, bar, _PLUCKS, "A3")]
    calm = ((BRIDGE, 16), (DAYDREAM, 32), (BRIDGE, 40))
    harp = [note for chart, bar in calm for note in accompany(chart, bar, _RIPPLE)]
    pad = accompany(f"{DAYDREAM} | {BRIDGE}", 32, _PAD)
    drums = [
        *drum(SHAKER, {0.5: 40, 1: 56, 1.5: 38, 2.5: 40, 3: 56, 3.5: 42}, range(8, 32)),
        *drum(WOOD_BLOCK, {2.5: 34, 3: 42}, (7, 15, 31, 47)),
    ]
    parts = [
        Part(Instrument.MARIMBA, marimba, 0, pan=0.1),
        Part(Instrument.CLARINET, clarinet, -3, pan=-0.2),
        Part(Instrument.CELESTA, tune(DAYDREAM_TUNE, 32, 66), -2, pan=0.2, room=0.45),
        Part(Instrument.PIZZICATO, plucks, -6, pan=-0.3),
        Part(Instrument.HARP, harp, -4, pan=0.3),
        Part(Instrument.STRINGS, pad, -13, room=0.5),
        Part(Instrument.UPRIGHT_BASS, accompany(_FORM, 0, _BASS), -5, room=0.05),
        Part(Instrument.JAZZ_KIT, drums, -18, pan=0.25, room=0.15),
    ]
    return play(parts, bars=48, bpm=96, swing=0.58, treble=9000)
