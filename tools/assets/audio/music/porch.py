"""Wood Bolts: finger-picked guitar in D over a slow lo-fi beat, with room left to think."""

from tools.assets.audio.dsp import Wave
from tools.assets.audio.music.ensemble import CLOSED_HAT, KICK, RIM, Part, play
from tools.assets.audio.music.notation import accompany, drum, tune
from tools.assets.audio.sampler import Instrument

VERSE = "D | F#m7 | Gmaj7 | A | Bm7 | Gmaj7 | Em7 | Asus A"
CHORUS = "Gmaj7 | A6 | F#m7 | Bm7 | Em7 | F#m7 | Gmaj7 | Asus A7"
DUSK = "Bm7 | Gmaj7 | D | A | Gmaj7 | Gm6 | D | Asus A"
_FORM = " | ".join([VERSE, VERSE, CHORUS, VERSE, DUSK])

SKETCH = """
    r:4 | r:2 A4:.5 C#5:.5 E5:1 | D5:3 r:1 | r:4 | r:4 | r:2 F#5:.5 E5:.5 D5:1 | B4:3 r:1 | r:4"""
THEME = """
    r:.5 A4:.5 D5:.5 E5:.5 F#5:2 | E5:1 C#5:1 A4:2 | r:.5 B4:.5 D5:.5 E5:.5 F#5:1 D5:1 | E5:3 r:1 |
    r:.5 F#5:.5 A5:.5 F#5:.5 D5:2 | r:.5 D5:.5 F#5:.5 D5:.5 B4:2 | G4:1 B4:1 E5:1.5 D5:.5 |
    D5:2 C#5:1.5 r:.5"""
CHORUS_TUNE = """
    B4:1 D5:1 F#5:2 | E5:1.5 F#5:.5 C#5:2 | A4:1 C#5:1 E5:2 | D5:1.5 C#5:.5 B4:2 |
    r:1 G5:1 F#5:.5 E5:.5 B4:1 | r:1 A5:1 F#5:.5 E5:.5 C#5:1 | D5:1 F#5:1 B5:1.5 A5:.5 | E5:3 r:1"""
DUSK_TUNE = """
    F#5:3 D5:1 | B4:3 r:1 | r:1 A4:1 D5:1 F#5:1 | E5:3 r:1 | D5:2 B4:2 | Bb4:2 D5:1 E5:1 |
    F#5:3 r:1 | r:4"""

_PICKING = (
    (0, 4, "R", 70),
    (0.5, 2, "0", 52),
    (1, 2, "1", 58),
    (1.5, 2, "2", 60),
    (2, 2, "F", 58),
    (2.5, 1.5, "1", 50),
    (3, 1, "3", 56),
    (3.5, 0.5, "2", 46),
)
_BASS = ((0, 2.2, "R", 80), (2.5, 1.2, "R", 64))
_KEYS = ((0, 2.4, "0123", 48), (2.5, 1.5, "123", 40))


def perform() -> Wave:
    lead = [*tune(SKETCH, 0, 70), *tune(THEME, 8), *tune(CHORUS_TUNE, 16)]
    piano_tune = [*tune(THEME, 24, 64), *tune(DUSK_TUNE, 32, 58)]
    bass = accompany(f"{VERSE} | {CHORUS} | {VERSE}", 8, _BASS, octave=-1)
    drums = [
        *drum(KICK, {0: 66, 1.5: 44, 2.5: 58}, range(8, 32)),
        *drum(RIM, {1: 58, 3: 60}, range(8, 32)),
        *drum(CLOSED_HAT, {step / 2: (46, 32)[step % 2] for step in range(8)}, range(4, 36)),
    ]
    parts = [
        Part(Instrument.STEEL_GUITAR, accompany(_FORM, 0, _PICKING), -1, pan=-0.25, room=0.25),
        Part(Instrument.NYLON_GUITAR, lead, 0, pan=0.25, room=0.35),
        Part(Instrument.ELECTRIC_PIANO, piano_tune, -1.5, pan=0.2, room=0.4),
        Part(Instrument.ELECTRIC_PIANO, accompany(CHORUS, 16, _KEYS, "A3"), -9, pan=0.35),
        Part(Instrument.UPRIGHT_BASS, bass, -7, room=0.03),
        Part(Instrument.JAZZ_KIT, drums, -10, room=0.12),
    ]
    return play(parts, bars=40, bpm=75, swing=0.57, treble=5500)
