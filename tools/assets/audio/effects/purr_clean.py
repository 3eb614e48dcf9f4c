"""Purr Clean: a toy vacuum, the dirt that it meets, and its rewards."""

import numpy as np

from tools.assets.audio.dsp import (
    Wave,
    band,
    clock,
    curve,
    fold,
    frames,
    mix,
    noise,
    reverb,
    tone,
)
from tools.assets.audio.foley import knock, pop, thud, tick, whoosh
from tools.assets.audio.mastering import Clip
from tools.assets.audio.sampler import Instrument, chime, phrase

_HUM_SECONDS = 4.0


def _motor_hum() -> Wave:
    time = clock(_HUM_SECONDS)
    # Every frequency fits a whole number of cycles into the loop.
    motor = tone(147 + 0.8 * np.sin(2 * np.pi * 0.5 * time), (0.8, 1, 0.45, 0.3, 0.1, 0.08))
    brush = 1 + 0.18 * np.sin(2 * np.pi * 7 * time)
    return np.asarray(0.5 * motor + 0.33 * _looping_air(350, 1700) * brush)


def _looping_air(low: float, high: float) -> Wave:
    """Noise whose last second fades into its first, so that it loops."""
    overlap = _HUM_SECONDS + 1
    crossfade = np.sqrt(np.minimum(1, np.minimum(clock(overlap), overlap - clock(overlap))))
    rush = band(noise(overlap, low, high), low * 4 / 7, high * 26 / 17)
    return fold(rush * crossfade, _HUM_SECONDS)


def _motor_load() -> Wave:
    """Played over the hum: the motor strains a fifth higher, and grit patters up the pipe."""
    time = clock(_HUM_SECONDS)
    strain = tone(220.5 + 2 * np.sin(2 * np.pi * 1.5 * time), (1, 0.5, 0.35, 0.15))
    rush = _looping_air(600, 2400) * (1 + 0.25 * np.sin(2 * np.pi * 14 * time))
    dice = np.random.default_rng(4)
    # No grain sounds across the loop's seam, where it could be taken for a click.
    grains = (
        (start, dice.uniform(0.2, 1) ** 2 * knock(dice.uniform(700, 1900), 0.003))
        for start in dice.uniform(0.005, _HUM_SECONDS - 0.02, 260)
    )
    grit = fold(band(mix(*grains), 500, 6000), _HUM_SECONDS)
    return np.asarray(0.16 * strain + 0.1 * rush + grit)


def _crumb() -> Wave:
    """Three crumbs strike the nozzle, each higher up than the last."""
    strikes = ((0, 1100, 1.0), (0.015, 1500, 0.6), (0.032, 1950, 0.45))
    return band(
        mix(*((at, level * knock(pitch, 0.004)) for at, pitch, level in strikes)), 600, 7000
    )


def _slurp() -> Wave:
    """Bubbles climb a straw, and the last drop goes with a plip."""
    dice = np.random.default_rng(9)
    bubbles = []
    for step in range(13):
        pitch = (300 + step * 48) * dice.uniform(0.8, 1.25)
        bubbles.append((step * 0.024 + dice.uniform(0, 0.01), 0.6 * pop(pitch, pitch * 1.7, 0.06)))
    gurgle = whoosh(0.36, 700, 1200, 2400) * (0.6 + 0.4 * np.sin(2 * np.pi * 34 * clock(0.36)))
    return mix(*bubbles, (0, 0.7 * gurgle), (0.35, pop(600, 1500, 0.08)))


def _smear() -> Wave:
    """A wet wheel squeaks and slides down in pitch."""
    judder = 1 + 0.05 * np.sin(2 * np.pi * 42 * clock(0.28))
    squeak = tone(curve(0.28, 700, 820, 600, 430) * judder, (1, 0.4, 0.2))
    squeak *= curve(0.28, 0, 1, 0.8, 0.5, 0.2, 0)
    return mix((0, 0.5 * pop(330, 200)), (0, 0.4 * squeak), (0, whoosh(0.3, 1400, 800, 450)))


def _push() -> Wave:
    scuff = noise(0.26, 220, 900) * (0.7 + 0.3 * np.sin(2 * np.pi * 31 * clock(0.26)))
    return mix((0, 0.6 * knock(240, 0.014)), (0, 0.16 * scuff * curve(0.26, 0, 1, 0.7, 0.4, 0)))


def _pop() -> Wave:
    return mix((0, pop(380, 1050, 0.1)), (0, 0.25 * knock(900, 0.005)))


def _chime() -> Wave:
    """One G, the music's key note, for the game to pitch up a scale."""
    bell = mix(
        (0, chime(Instrument.CELESTA, "G5", 0)), (0, 0.5 * chime(Instrument.VIBRAPHONE, "G5", 0))
    )
    return reverb(bell[: frames(0.9)] * curve(0.9, 1, 1, 0.5, 0), 0.2, 0.7)


def _keepsake() -> Wave:
    rise = chime(Instrument.HARP, "D4 G4 A4 D5", 0.05)
    call = chime(Instrument.CELESTA, "B5 A5 D6 G6", 0.11, hold=0.6)
    return reverb(mix((0, 0.4 * pop(500, 1000)), (0, 0.6 * rise), (0.2, call)), 0.3, 1.1)


def _shutter() -> Wave:
    wind = 0.05 * noise(0.07, 1200, 4000) * curve(0.07, 0, 1, 0)
    return mix(
        (0, tick(2100)),
        (0, 0.6 * knock(620, 0.008)),
        (0.02, wind),
        (0.09, tick(1600)),
        (0.09, knock(480, 0.01)),
    )


def _spotless() -> Wave:
    """A fanfare that climbs through C and D to a held G chord, with a shower of bells."""
    chords = ((0.3, 0.36, "C4 E4 G4"), (0.72, 0.36, "D4 F#4 A4"), (1.14, 1.2, "G3 D4 G4 B4"))
    melody = (
        *((0.3, 0.12, "E5"), (0.44, 0.12, "G5"), (0.58, 0.12, "E5")),
        *((0.72, 0.12, "F#5"), (0.86, 0.12, "A5"), (1.0, 0.12, "F#5"), (1.14, 1.1, "B5 G5")),
    )
    return reverb(
        mix(
            (0, 0.6 * chime(Instrument.HARP, "G3 B3 D4 G4 B4 D5", 0.05)),
            (0, 0.5 * phrase(Instrument.STRINGS, chords)),
            (0, 0.6 * phrase(Instrument.PIZZICATO, chords)),
            (0, 0.5 * phrase(Instrument.FLUTE, melody)),
            (0, 0.8 * phrase(Instrument.VIBRAPHONE, melody)),
            (1.3, 0.3 * chime(Instrument.GLOCKENSPIEL, "G5 B5 D6 E6 G6", 0.09)),
        ),
        0.3,
        1.4,
    )


def _hop() -> Wave:
    spring = curve(0.22, 260, 520, 700) * (1 + 0.04 * np.sin(2 * np.pi * 28 * clock(0.22)))
    boing = tone(spring, (1, 0.25, 0.08)) * curve(0.22, 0, 1, 0.8, 0.6, 0.4, 0.25, 0.1, 0)
    return mix((0, 0.3 * knock(500, 0.01)), (0, boing))


def _land() -> Wave:
    return mix((0, thud(135, 0.035)), (0, 0.45 * knock(360, 0.015)), (0.07, knock(430, 0.01) / 6))


def _bump() -> Wave:
    return mix((0, pop(420, 260, 0.14)), (0, 0.5 * band(knock(280, 0.018), 120, 1500)))


def _pickup() -> Wave:
    """Suction for the 0.42 s of the pull, then a gulp."""
    whistle = tone(curve(0.42, 330, 480, 1150)) * curve(0.42, 0, 0.5, 0.8, 1, 0)
    suction = whoosh(0.44, 600, 1300, 3000)
    return mix((0, 0.3 * pop(400, 560)), (0, suction), (0, 0.13 * whistle), (0.39, pop(420, 990)))


def _room_done() -> Wave:
    sweep = chime(Instrument.HARP, "G3 B3 D4 E4 G4 B4 D5 E5", 0.045, hold=1.0)
    call = chime(Instrument.VIBRAPHONE, "D5 G5 B5 D6", 0.12, hold=0.7)
    shine = chime(Instrument.GLOCKENSPIEL, "D6 G6", 0.1, hold=0.6)
    return reverb(mix((0, 0.7 * sweep), (0.3, call), (0.78, 0.35 * shine)), 0.3, 1.4)


CLIPS = {
    "motor_hum": Clip(_motor_hum, -30, loops=True),
    "hop": Clip(_hop, -19),
    "land": Clip(_land, -21),
    "bump": Clip(_bump, -21),
    "pickup": Clip(_pickup, -17),
    "motor_load": Clip(_motor_load, -27, loops=True),
    "crumb": Clip(_crumb, -26),
    "slurp": Clip(_slurp, -20),
    "smear": Clip(_smear, -22),
    "push": Clip(_push, -23),
    "pop": Clip(_pop, -19),
    "chime": Clip(_chime, -19),
    "keepsake": Clip(_keepsake, -15),
    "shutter": Clip(_shutter, -20),
    "spotless": Clip(_spotless, -13),
    "room_done": Clip(_room_done, -13),
}
