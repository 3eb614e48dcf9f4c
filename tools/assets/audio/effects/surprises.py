"""The sound of each place's surprise. It starts with the animation, and is timed to its keys."""

import numpy as np

from tools.assets.audio.dsp import Wave, clock, curve, decay, mix, noise, reverb, tone
from tools.assets.audio.foley import knock, pop, ratchet, thud, tick, whoosh
from tools.assets.audio.mastering import Clip
from tools.assets.audio.sampler import Instrument, chime, phrase
from tools.assets.purr_clean.surprises.animation import POP_SECONDS as POP


def _spring(pitch: float, seconds: float) -> Wave:
    wobble = 1 + 0.3 * decay(seconds, seconds / 2) * np.sin(2 * np.pi * 11 * clock(seconds))
    glide = curve(seconds, pitch * 0.7, pitch, pitch * 1.1, pitch * 1.15)
    return tone(glide * wobble, (1, 0.4, 0.2, 0.1)) * decay(seconds, seconds / 5, 0.004)


def _slide_whistle(seconds: float, *pitches: float) -> Wave:
    waver = 1 + 0.015 * np.sin(2 * np.pi * 6 * clock(seconds))
    return tone(curve(seconds, *pitches) * waver, (1, 0.08)) * curve(seconds, 0, 1, 1, 0.9, 0.7, 0)


def _in_a_room(*parts: tuple[float, Wave]) -> Wave:
    return reverb(mix(*parts), 0.18, 0.8)


def _jack_in_the_box() -> Wave:
    return _in_a_room(
        (0, 0.4 * ratchet(POP, 8, 1500, 2100)),
        (0, 0.4 * chime(Instrument.MUSIC_BOX, "G5 A5 B5 D6", 0.09, hold=0.15)),
        (POP, knock(320)),
        (POP, _spring(260, 1.3)),
        (0.9, 0.3 * chime(Instrument.GLOCKENSPIEL, "D6 B5 D6 G6", 0.2, hold=0.2)),
    )


def _toaster() -> Wave:
    return _in_a_room(
        (0, 0.5 * ratchet(POP, 5, 1900, 1900)),
        (POP, 0.8 * chime(Instrument.GLOCKENSPIEL, "G6", 0)),
        (POP, 0.6 * _spring(330, 0.4)),
        (POP + 0.18, 0.6 * _spring(415, 0.4)),
        (0.6, 0.2 * _slide_whistle(0.9, 700, 1300, 620)),
        (1.5, 0.7 * knock(420)),
        (1.68, 0.7 * knock(500)),
    )


def _music_box() -> Wave:
    names = ("B5", "D6", "G6", "F#6", "E6", "C6", "A5", "D6", "G6")
    melody = [(index * 0.24, 0.4, name) for index, name in enumerate(names)]
    bass = [(0, 0.7, "G4 D5"), (0.72, 0.7, "C5 E5"), (1.44, 0.4, "D5"), (1.92, 0.7, "G4 B4")]
    return _in_a_room(
        (0, 0.4 * ratchet(POP, 7, 2200, 2600)), (POP, phrase(Instrument.MUSIC_BOX, melody + bass))
    )


def _party_cannon() -> Wave:
    fuse = noise(POP, 2500, 7000) * curve(POP, 0.6, 0.7, 1, 0)
    horn = tone(curve(0.6, 330, 392, 392, 392, 400), (0.6, 1, 0.8, 0.6, 0.4, 0.3, 0.2))
    flutter = (
        (0.6 + step * 0.09, tick(2400 + step * 731 % 1500) / (4 + step)) for step in range(14)
    )
    return _in_a_room(
        (0, 0.06 * fuse),
        (POP, 0.9 * thud(110)),
        (POP, 0.8 * pop(300, 900)),
        (POP, whoosh(0.5, 3500, 1500)),
        (0.62, 0.16 * horn * curve(0.6, 0, 1, 0.9, 0.9, 0.8, 0)),
        *flutter,
    )


def _ghost() -> Wave:
    creak = ((step * 0.028, 0.3 * knock(380 + step * 22, 0.007)) for step in range(13))
    return _in_a_room(
        *creak,
        (POP, 0.6 * knock(240)),
        (POP, 0.45 * _slide_whistle(1.3, 392, 740, 587, 660, 494)),
        (1.7, 0.5 * chime(Instrument.CELESTA, "E6 D6 E6 G6", 0.1, hold=0.3)),
    )


def _gumball_machine() -> Wave:
    dice = np.random.default_rng(2)
    tumble = (
        (at, 0.3 * knock(dice.uniform(900, 1700), 0.007)) for at in dice.uniform(0.2, 1.6, 34)
    )
    breaths = ((0.4, 0.32, 300), (0.85, 0.32, 400), (1.3, 0.6, 520))
    return _in_a_room(
        (0, 0.6 * ratchet(0.3, 4, 1400, 1700)),
        *tumble,
        *((at, 0.3 * _slide_whistle(length, pitch, pitch * 1.5)) for at, length, pitch in breaths),
        (1.92, 0.7 * pop(350, 1200, 0.12)),
        (1.92, 0.3 * knock(800, 0.008)),
    )


def _giant_flower() -> Wave:
    return _in_a_room(
        (0, 0.4 * pop(260, 380)),
        (0, 0.5 * whoosh(POP, 1500, 3000)),
        (POP, 0.3 * _slide_whistle(0.5, 294, 500, 1175)),
        (POP, 0.7 * chime(Instrument.HARP, "G3 B3 D4 G4 A4 B4 D5 G5", 0.06)),
        (0.9, 0.6 * pop(450, 1000)),
        (0.95, 0.7 * phrase(Instrument.VIBRAPHONE, [(0, 1, "G5 B5 D6")])),
    )


def _mouse_cake() -> Wave:
    drum_roll = ((step * 0.045, (0.2 + step * 0.04) * knock(300, 0.012)) for step in range(9))
    squeak = _slide_whistle(0.1, 1900, 2700, 2300)
    return _in_a_room(
        *drum_roll,
        (POP, pop(300, 850, 0.12)),
        (0.55, 0.5 * phrase(Instrument.CLARINET, [(0, 0.1, "D5 B4"), (0.16, 0.55, "G5 D5")])),
        (1.4, 0.4 * thud(170, 0.03)),
        (1.55, 0.2 * squeak),
        (1.72, 0.2 * squeak),
    )


def _clam() -> Wave:
    bubbles = ((step * 0.07, 0.45 * pop(300 + step * 70, 600 + step * 130)) for step in range(6))
    claws = ((at, 0.6 * knock(1250, 0.007)) for at in (1.1, 1.18, 1.3, 1.5, 1.58, 1.7))
    return _in_a_room(
        *bubbles,
        (POP, whoosh(1.2, 500, 1600, 900, 500) * 0.5),
        (POP, 0.8 * chime(Instrument.MARIMBA, "G4 B4 D5 B4 E5 G5", 0.11, hold=0.25)),
        *claws,
    )


_BY_PLACE = {
    "living_room": _jack_in_the_box,
    "sunny_kitchen": _toaster,
    "dreamy_bedroom": _music_box,
    "craft_room": _party_cannon,
    "cozy_attic": _ghost,
    "supermarket": _gumball_machine,
    "greenhouse": _giant_flower,
    "bakery": _mouse_cake,
    "beach_hut": _clam,
}
CLIPS = {f"surprise_{place}": Clip(make, -16) for place, make in _BY_PLACE.items()}
