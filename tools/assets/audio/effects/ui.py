"""Menus and rewards."""

from tools.assets.audio.dsp import Wave, mix, reverb
from tools.assets.audio.foley import knock, pop, tick, whoosh
from tools.assets.audio.mastering import Clip
from tools.assets.audio.sampler import Instrument, chime


def _tap() -> Wave:
    return mix((0, pop(520, 800, 0.07)), (0, 0.3 * knock(1100, 0.008)))


def _open() -> Wave:
    return mix((0, pop(390, 587)), (0.06, pop(587, 880, 0.13)), (0, whoosh(0.18, 700, 2400) / 4))


def _close() -> Wave:
    return mix((0, pop(780, 587)), (0.06, pop(540, 392, 0.13)), (0, whoosh(0.16, 2000, 600) / 4))


def _refuse() -> Wave:
    return chime(Instrument.MARIMBA, "A4 F4", 0.1, hold=0.08)


def _coin() -> Wave:
    return mix((0, chime(Instrument.CELESTA, "A6 D7", 0.07, hold=0.2)), (0, tick(3520, 0.03) / 3))


def _purchase() -> Wave:
    coins = [(0.045 * i, 0.35 * tick(pitch, 0.03)) for i, pitch in enumerate((2900, 3700, 3200))]
    bell = chime(Instrument.CELESTA, "G5 D6 G6 A6 D7", 0.06)
    return reverb(mix((0, 0.5 * knock(420)), *coins, (0.13, bell)), 0.2, 0.9)


def _star() -> Wave:
    bell = chime(Instrument.CELESTA, "D6 A6", 0.03, hold=0.35)
    return reverb(mix((0, 0.5 * pop(440, 880)), (0, bell)), 0.25, 0.8)


def _win() -> Wave:
    run = chime(Instrument.MARIMBA, "G4 C5 E5 G5", 0.11, hold=0.15)
    chord = chime(Instrument.HARP, "C3 G3 E4 G4 C5 E5", 0.018, hold=1.2)
    bells = chime(Instrument.CELESTA, "C6 E6 G6 C7", 0.07, hold=0.9)
    return reverb(mix((0, 0.8 * run), (0.44, chord), (0.48, 0.7 * bells)), 0.3, 1.4)


def _hint() -> Wave:
    return reverb(chime(Instrument.CELESTA, "D6 G6 A6", 0.07, hold=0.25), 0.35, 1.0)


def _undo() -> Wave:
    return mix((0, 0.7 * whoosh(0.14, 2200, 700)), (0, 0.5 * pop(800, 660)), (0.08, pop(620, 440)))


CLIPS = {
    "tap": Clip(_tap, -21),
    "open": Clip(_open, -20),
    "close": Clip(_close, -21),
    "refuse": Clip(_refuse, -18),
    "coin": Clip(_coin, -18),
    "purchase": Clip(_purchase, -15),
    "star": Clip(_star, -16),
    "win": Clip(_win, -13),
    "hint": Clip(_hint, -18),
    "undo": Clip(_undo, -21),
}
