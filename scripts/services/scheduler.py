"""Fits long work into the frame, since a busy thread would delay each callback by up to 1 ms."""

from collections.abc import Callable, Generator, Iterable, Iterator
from math import ceil
from time import perf_counter
from typing import Any, TypeVar

from godot import Engine, Node, exposed, is_instance_valid

from scripts.services.autoload import autoload
from scripts.services.display import Display

T = TypeVar("T")

# A job may use this many seconds of each frame.
BACKGROUND = 0.0015
URGENT = 0.004
LOADING = 0.005

_FRAMES_TO_DISCARD = 10
_FRAMES_OF_PATIENCE = 40
_ENOUGH = object()


def from_next_frame() -> Iterator[Any]:
    """A job yields from this before a step that needs a frame's whole share."""
    yield _ENOUGH


class Job:
    def __init__(
        self,
        work: Generator[Any, None, T],
        on_done: Callable[[T], object] | None,
        owner: Node | None,
        budget: float,
    ) -> None:
        self.budget = budget
        self.running = True
        self._work: Generator[Any, None, Any] = work
        self._on_done: Callable[[Any], object] | None = on_done
        self._owner = owner

    def cancel(self) -> None:
        """Stop for good, without calling back."""
        self.running = False
        self._on_done = None
        self._work.close()

    def finish(self) -> None:
        """Do the rest of the work now."""
        while self.running:
            self.advance(float("inf"))

    def wait(self) -> Iterator[None]:
        """Yields once a frame until it is done. A slow device soon does the rest at once."""
        for _ in range(_FRAMES_OF_PATIENCE):
            if self.running:
                yield
        self.finish()

    def advance(self, deadline: float) -> None:
        if self._owner is not None and not is_instance_valid(self._owner):
            self.cancel()
        try:
            while self.running:
                if next(self._work) is _ENOUGH or perf_counter() >= deadline:
                    return
        except StopIteration as done:
            on_done = self._on_done
            result = done.value
        except Exception:
            self.running = False
            raise
        else:
            return
        self.cancel()
        if on_done is not None:
            on_done(result)


@exposed
class Scheduler(Node):
    _display = autoload(Display)

    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._discarded: list[Node] = []
        self._freed_per_frame = 0
        self._full_frame = -1

    def _ready(self) -> None:
        self.process_mode = Node.PROCESS_MODE_ALWAYS

    def run(
        self,
        work: Generator[Any, None, T],
        on_done: Callable[[T], object] | None = None,
        owner: Node | None = None,
        urgent: bool = False,
    ) -> Job:
        """Step a generator until it returns, then hand the result to `on_done`.

        The job is dropped when its owner is freed. Urgent jobs, which the player waits for, get
        more of the frame and go first.
        """
        job = Job(work, on_done, owner, URGENT if urgent else BACKGROUND)
        self._jobs.append(job)
        self.set_process(True)
        return job

    def spare_this_frame(self) -> None:
        """The frame has enough to do, so jobs wait for the next one."""
        self._full_frame = Engine.get_process_frames()

    def discard(self, nodes: Iterable[Node]) -> None:
        """Take these out of the tree now. Freeing is the slow part, and takes the next frames."""
        for node in nodes:
            if (parent := node.get_parent()) is not None:
                parent.remove_child(node)
            self._discarded.append(node)
        self._freed_per_frame = ceil(len(self._discarded) / _FRAMES_TO_DISCARD)
        self.spare_this_frame()
        self.set_process(True)

    def _free_discarded(self, count: int) -> None:
        for node in self._discarded[:count]:
            node.free()
        del self._discarded[:count]

    def _process(self, _delta: float) -> None:
        if Engine.get_process_frames() == self._full_frame:
            return
        start = perf_counter()
        self._free_discarded(self._freed_per_frame)
        self._jobs = [job for job in self._jobs if job.running]
        self.set_process(bool(self._jobs or self._discarded))
        for job in sorted(self._jobs, key=lambda job: -job.budget):
            if perf_counter() >= start + job.budget:
                break
            self._display.stay_awake(0.5)
            job.advance(start + job.budget)

    def _exit_tree(self) -> None:
        self._free_discarded(len(self._discarded))
        for job in self._jobs:
            job.cancel()
