"""Purr Clean: a toy vacuum, and the cat that rides it."""

import numpy as np

from tools.assets.audio.dsp import RATE, Wave, band, clock, curve, fold, mix, noise, reverb, tone
from tools.assets.audio.foley import knock, pop, thud, whoosh
from tools.assets.audio.mastering import Clip
from tools.assets.audio.sampler import Instrument, chime

_HUM_SECONDS = 4.0


def _motor_hum() -> Wave:
    time = clock(_HUM_SECONDS)
    # Every frequency fits a whole number of cycles into the loop.
    motor = tone(147 + 0.8 * np.sin(2 * np.pi * 0.5 * time), (0.8, 1, 0.45, 0.3, 0.1, 0.08))
    brush = 1 + 0.18 * np.sin(2 * np.pi * 7 * time)
    overlap = _HUM_SECONDS + 1
    crossfade = np.sqrt(np.minimum(1, np.minimum(clock(overlap), overlap - clock(overlap))))
    air = fold(band(noise(overlap, 350, 1700), 200, 2600) * crossfade, _HUM_SECONDS)
    return np.asarray(0.5 * motor + 0.33 * air * brush)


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


def _purr() -> Wave:
    def breath(seconds: float, flutter: float, brightness: float) -> Wave:
        rate = curve(seconds, flutter - 2, flutter + 1, flutter - 1)
        pulses = np.exp(-5 * (np.cumsum(rate) / RATE % 1))
        throat = band(pulses, 70, 400) * 2.5 + pulses * noise(seconds, 130, brightness)
        return band(throat, 60, 1300) * curve(seconds, 0, 0.9, 1, 0.8, 0)

    return mix((0, breath(0.95, 26, 520)), (0.92, 0.6 * breath(0.75, 23, 700)))


def _meow() -> Wave:
    """A voice whose mouth opens from "m" through "ee" and "ah", and closes to "oo"."""
    seconds = 0.62
    waver = 1 + 0.008 * np.sin(2 * np.pi * 9 * clock(seconds))
    pitch = curve(seconds, 560, 760, 800, 740, 640, 500) * waver
    formants = (
        (curve(seconds, 500, 850, 1450, 1400, 1000, 650), 330, 1.0),
        (curve(seconds, 2600, 3100, 2600, 2200, 1700, 1300), 480, 0.6),
        (curve(seconds, 4200, 4500, 4200, 3900, 3600, 3400), 600, 0.15),
    )
    voice = np.zeros_like(pitch)
    for harmonic in range(1, 10):
        for centre, width, level in formants:
            resonance = level / (1 + ((harmonic * pitch - centre) / width) ** 2)
            voice += tone(harmonic * pitch) * resonance / harmonic**0.6
    voice += 0.012 * noise(seconds, 1500, 4500)
    return reverb(voice * curve(seconds, 0, 0.5, 0.9, 1, 0.95, 0.8, 0.55, 0.25, 0), 0.08, 0.3)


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
    "purr": Clip(_purr, -20),
    "meow": Clip(_meow, -18),
    "room_done": Clip(_room_done, -13),
}
