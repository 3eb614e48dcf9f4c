"""Loads levels in slices of the frame, ahead of need where it can."""

from collections.abc import Callable, Generator, Iterable
from itertools import takewhile
from time import perf_counter
from typing import Any

from godot import Node

from scripts.rules.puzzle.sources import LevelSource
from scripts.services.scheduler import LOADING, Job, Scheduler


class LevelLoader:
    def __init__(
        self, scheduler: Scheduler, owner: Node, prepare_view: Callable[[Any], Iterable[None]]
    ) -> None:
        self._prepare_view = prepare_view
        self._scheduler = scheduler
        self._owner = owner
        self._source: LevelSource[Any] | None = None
        self._job: Job | None = None
        self._result: Any = None
        self._on_loaded: Callable[[Any], None] | None = None

    @property
    def is_awaited(self) -> bool:
        """Whether the player is waiting for a level."""
        return self._on_loaded is not None

    def prepare(self, source: LevelSource[Any]) -> Job:
        """Begin in the background, in place of whatever was being prepared."""
        if self._job is None or source != self._source:
            if self._job is not None:
                self._job.cancel()
            self._source = source
            self._job = self._scheduler.run(self._load(source), self._on_done, self._owner)
        return self._job

    def fetch(self, source: LevelSource[Any], on_loaded: Callable[[Any], None]) -> None:
        """Hand over the level, or the ValueError that says why not, now or as soon as can be."""
        job = self.prepare(source)
        self._on_loaded = on_loaded
        if job.running:
            job.budget = LOADING
            job.advance(perf_counter())  # One slice is enough to read a file.
        else:
            self._on_done(self._result)

    def stop_waiting(self) -> None:
        self._on_loaded = None

    def _on_done(self, result: Any) -> None:
        self._result = result
        if (on_loaded := self._on_loaded) is not None:
            self._on_loaded = self._source = None
            on_loaded(result)

    def _load(self, source: LevelSource[Any]) -> Generator[None, None, Any]:
        try:
            level = yield from source.load()
        except ValueError as error:
            return error
        if not self.is_awaited:
            yield from takewhile(lambda _: not self.is_awaited, self._prepare_view(level))
        return level
