"""Unbolt: hand tools on a chunky wooden contraption."""

from tools.assets.audio.dsp import Wave, mix, reverb
from tools.assets.audio.foley import knock, pop, ratchet, thud, tick, whoosh
from tools.assets.audio.mastering import Clip
from tools.assets.audio.sampler import Instrument, chime


def _tool_select() -> Wave:
    return mix(
        (0, knock(620, 0.014)), (0.004, 0.4 * tick(2100, 0.02)), (0.05, tick(2800, 0.03) / 2)
    )


def _unlock() -> Wave:
    bell = chime(Instrument.CELESTA, "F5 A5 C6 F6", 0.055, hold=0.35)
    return reverb(mix((0, 0.7 * tick(1900)), (0.06, tick(2500, 0.02)), (0.1, bell)), 0.2, 0.8)


def _unscrew() -> Wave:
    """Lasts the animation's 380 ms: a ratchet, then the pop of the bolt coming out."""
    return mix((0, ratchet(0.3, 9, 1900, 2900)), (0.3, 0.8 * pop(480, 980, 0.08)))


def _wrong_colour() -> Wave:
    slip = mix((0, tick(1300)), (0.035, 0.6 * tick(1150)))
    return mix((0, 0.5 * slip), (0.02, chime(Instrument.MARIMBA, "G4 E4", 0.1, hold=0.08)))


def _plate_release() -> Wave:
    sparkle = chime(Instrument.CELESTA, "C6 F6 A6", 0.045, hold=0.2)
    air = whoosh(0.45, 1800, 1100, 450)
    return reverb(mix((0, knock(330, 0.035)), (0.02, 0.5 * air), (0.04, 0.3 * sparkle)), 0.15, 0.6)


def _plate_land() -> Wave:
    bounces = ((0, 1.0), (0.11, 0.42), (0.185, 0.2), (0.235, 0.09))
    knocks = [(start, level * knock(235 + 160 * start, 0.035)) for start, level in bounces]
    return reverb(mix((0, 0.6 * thud(105)), *knocks), 0.1, 0.35)


def _padlock() -> Wave:
    key = mix((0, tick(2600)), (0.04, tick(2300)))
    shackle = mix((0, tick(1250, 0.07)), (0, knock(380, 0.015)))
    return reverb(mix((0, 0.5 * key), (0.12, shackle), (0.2, 0.35 * tick(3100, 0.05))), 0.12, 0.4)


def _tip() -> Wave:
    """A wooden arm creaks over, and meets its stop."""
    return mix((0, 0.5 * ratchet(0.16, 11, 420, 700)), (0.17, knock(270, 0.03)))


def _notch() -> Wave:
    return mix((0, 0.5 * tick(1500, 0.012)), (0.11, knock(820, 0.016)), (0.112, tick(1150, 0.03)))


def _surprise() -> Wave:
    bells = chime(Instrument.GLOCKENSPIEL, "A5 C6 F6", 0.07, hold=0.25)
    return reverb(mix((0, pop(330, 1100, 0.13)), (0.1, 0.5 * bells)), 0.18, 0.6)


CLIPS = {
    "tool_select": Clip(_tool_select, -21),
    "unlock": Clip(_unlock, -16),
    "unscrew": Clip(_unscrew, -17),
    "wrong_colour": Clip(_wrong_colour, -18),
    "plate_release": Clip(_plate_release, -17),
    "plate_land": Clip(_plate_land, -15),
    "padlock": Clip(_padlock, -17),
    "tip": Clip(_tip, -21),
    "notch": Clip(_notch, -21),
    "surprise": Clip(_surprise, -16),
}
