"""Runs a move's physics ahead of its playback, so that the outcome is known and saved early."""

from collections import deque
from collections.abc import Generator

from scripts.rules.wood_bolts.motion import Frame, Motion
from scripts.rules.wood_bolts.state import State


class Lookahead:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._ready: deque[Frame] = deque()

    def __len__(self) -> int:
        return len(self._ready)

    def simulate(self) -> Generator[None, None, State]:
        for frame in self._motion:
            self._ready.append(frame)
            yield
        return self._motion.finish()

    def next_frame(self) -> Frame | None:
        return self._ready.popleft() if self._ready else next(self._motion, None)
