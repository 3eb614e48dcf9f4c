"""Accompanying figures that several variations share, and a way to write more."""

from tools.assets.audio.music.notation import Figure


def broken(voices: str, step: float, ring: float, velocity: int = 56) -> Figure:
    """A broken chord: one voice on each step, with a dot for a rest. The first is the loudest."""
    return tuple(
        (index * step, ring, voice, velocity + (8 if index == 0 else -4 * (index % 2)))
        for index, voice in enumerate(voices)
        if voice != "."
    )


def chords(beats: tuple[float, ...], length: float, velocity: int = 54) -> Figure:
    return tuple((beat, length, "012", velocity) for beat in beats)


def join(*sections: str) -> str:
    """Tunes or charts, one after another."""
    return " | ".join(sections)


TWO_STEP = ((0, 1.2, "R", 82), (2, 1.2, "F", 72))
HELD_BASS = ((0, 2, "R", 70), (2, 2, "R", 56))
PAD = ((0, 2, "012", 48), (2, 2, "123", 44))
WALTZ_BASS = ((0, 1.2, "R", 82),)
