"""A move whose outcome takes many frames of physics to work out."""

from collections import deque
from collections.abc import Callable, Generator
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from scripts.rules.outcome import Refusal

FrameT = TypeVar("FrameT")
StateT = TypeVar("StateT")
FrameT_co = TypeVar("FrameT_co", covariant=True)
StateT_co = TypeVar("StateT_co", covariant=True)


class Simulation(Protocol[FrameT_co, StateT_co]):
    def __next__(self) -> FrameT_co: ...

    def finish(self) -> StateT_co:
        """The resting state."""


@runtime_checkable
class SimulatingRules(Protocol):
    """Puzzle rules that can also work a move out frame by frame."""

    def simulate(
        self, level: Any, state: Any, move: Any, /
    ) -> Simulation[Any, Any] | Refusal[Any]: ...


class RunningMove(Generic[FrameT]):
    """Simulates ahead of what the scene shows, so that the outcome is known and saved early."""

    def __init__(
        self, simulation: Simulation[FrameT, StateT], on_settled: Callable[[StateT], None]
    ) -> None:
        self.is_settled = False
        self._simulation: Simulation[FrameT, Any] = simulation
        self._on_settled: Callable[[Any], None] = on_settled
        self._unshown: deque[FrameT] = deque()

    @property
    def frames_ahead(self) -> int:
        """How many frames are simulated, and not yet shown."""
        return len(self._unshown)

    def run_ahead(self) -> Generator[None, None, None]:
        """A job that simulates one frame in each slice, until all is at rest."""
        while self._simulate_frame():
            yield

    def settle(self) -> None:
        """Work out the outcome now. The frames can still be shown."""
        while self._simulate_frame():
            pass

    def next_frame(self) -> FrameT | None:
        if not self._unshown:
            self._simulate_frame()
        return self._unshown.popleft() if self._unshown else None

    def _simulate_frame(self) -> bool:
        if self.is_settled:
            return False
        if (frame := next(self._simulation, None)) is not None:
            self._unshown.append(frame)
            return True
        self.is_settled = True
        self._on_settled(self._simulation.finish())
        return False
