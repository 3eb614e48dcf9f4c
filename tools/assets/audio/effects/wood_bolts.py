"""Wood Bolts: close, dry sounds of a screwdriver and loose slats."""

import numpy as np

from tools.assets.audio.dsp import Wave, band, curve, mix, reverb, tone
from tools.assets.audio.foley import knock, pop, ratchet, thud, tick, whoosh
from tools.assets.audio.mastering import Clip
from tools.assets.audio.sampler import Instrument, chime


def _select() -> Wave:
    return mix((0, knock(1180, 0.012)), (0, 0.55 * pop(620, 1050, 0.06)))


def _unscrew() -> Wave:
    """Half a second of a small drill, with its clutch clicking."""
    motor = tone(curve(0.5, 120, 290, 330, 345, 210), (0.5, 0.7, 1, 0.5, 0.6, 0.25, 0.3, 0.12))
    swell = curve(0.5, 0, 1, 1, 0.9, 0.8, 0.5, 0)
    return mix((0, ratchet(0.44, 14, 1800, 2900)), (0, 0.035 * motor * swell))


def _clack() -> Wave:
    """The hardest impact. The game plays it softer for softer ones."""
    both = mix((0, knock(410, 0.028)), (0.003, 0.7 * knock(655, 0.02)), (0, 0.4 * thud(150, 0.022)))
    return reverb(np.tanh(1.6 * both), 0.1, 0.3)


def _fall() -> Wave:
    floor = mix((0, thud(88, 0.07)), (0, 0.7 * knock(210, 0.04)), (0.12, 0.25 * knock(250, 0.03)))
    far_off = reverb(band(floor, 50, 900), 0.45, 0.8)
    return mix((0, whoosh(0.48, 1700, 1000, 380)), (0.5, 0.45 * far_off))


def _win() -> Wave:
    strum = chime(Instrument.STEEL_GUITAR, "D3 A3 D4 F#4 A4 E5", 0.028, hold=1.6)
    bells = chime(Instrument.CELESTA, "A5 D6 F#6 A6 D7", 0.085, hold=0.9)
    return reverb(mix((0, strum), (0.16, 0.75 * bells)), 0.3, 1.5)


def _lock() -> Wave:
    """Starts on the seating click, which the haptic pulse shares."""
    seat = mix((0, knock(520, 0.02)), (0, 0.5 * tick(2350, 0.018)), (0, 0.3 * thud(190, 0.015)))
    return mix((0, seat), (0.045, 0.3 * tick(2700)), (0.08, 0.2 * tick(3000)))


def _deny() -> Wave:
    return band(mix((0, knock(340, 0.022)), (0.1, 0.8 * knock(285, 0.026))), 100, 1800)


def _clink() -> Wave:
    plate = mix((0, tick(880, 0.05)), (0.002, 0.6 * tick(1390, 0.035)), (0, 0.5 * thud(170, 0.015)))
    return reverb(plate, 0.12, 0.4)


def _tap() -> Wave:
    """Glass on wood."""
    return mix((0, knock(1500, 0.008)), (0, 0.6 * tick(3300, 0.012)))


def _pocket() -> Wave:
    """A latch in two stages, and then a small bell."""
    latch = mix((0, 0.6 * tick(1900)), (0.07, tick(1150, 0.02)), (0.07, thud(140, 0.03)))
    return reverb(mix((0, latch), (0.1, 0.3 * tick(1175, 0.13))), 0.18, 0.6)


def _cup() -> Wave:
    """A marble drops in, and rattles to rest."""
    rattle = [(0.3 - 0.24 * 0.6**n, 0.6**n * knock(900 + 70 * n, 0.012)) for n in range(5)]
    return reverb(mix((0, pop(330, 760, 0.1)), *rattle, (0.1, 0.25 * tick(1760, 0.12))), 0.15, 0.5)


def _magnet() -> Wave:
    hum = tone(curve(0.22, 230, 150, 120), (1, 0.6, 0.5, 0.3)) * curve(0.22, 0, 1, 0.4, 0.1, 0)
    return mix((0, tick(700, 0.025)), (0, 0.7 * thud(130, 0.03)), (0, 0.15 * hum))


def _spring() -> Wave:
    """A ratchet catches, and its coil quivers."""
    quiver = curve(0.3, 300, 420, 340, 430, 360, 420, 380, 400)
    coil = tone(quiver, (1, 0.4, 0.25)) * curve(0.3, 0, 1, 0.5, 0.25, 0.1, 0)
    return mix((0, knock(760, 0.014)), (0, 0.6 * tick(2100)), (0, 0.22 * coil))


CLIPS = {
    "select": Clip(_select, -20),
    "unscrew": Clip(_unscrew, -21),
    "clack": Clip(_clack, -15),
    "fall": Clip(_fall, -18),
    "win": Clip(_win, -13),
    "lock": Clip(_lock, -18),
    "deny": Clip(_deny, -19),
    "clink": Clip(_clink, -18),
    "tap": Clip(_tap, -21),
    "pocket": Clip(_pocket, -16),
    "cup": Clip(_cup, -16),
    "magnet": Clip(_magnet, -17),
    "spring": Clip(_spring, -19),
}
