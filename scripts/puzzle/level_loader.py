"""Loads levels in slices of the frame, ahead of need where it can."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any

from godot import Node

from scripts.rules.puzzle.sources import LevelSource
from scripts.services.scheduler import LOADING, Job, Scheduler


class LevelLoader:
    def __init__(self, scheduler: Scheduler, owner: Node) -> None:
        self.on_prepared: Callable[[Any], None] = lambda _level: None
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

    def prepare(self, source: LevelSource[Any]) -> None:
        """Begin in the background, in place of whatever was being prepared."""
        if source != self._source:
            if self._job is not None:
                self._job.cancel()
            self._source = source
            self._job = self._scheduler.run(_level_or_error(source), self._on_done, self._owner)

    def fetch(self, source: LevelSource[Any], on_loaded: Callable[[Any], None]) -> None:
        """Hand over the level, or the ValueError that says why not, now or as soon as can be."""
        self.prepare(source)
        assert self._job is not None
        self._on_loaded = on_loaded
        if self._job.running:
            self._job.budget = LOADING
            self._job.advance(perf_counter())  # One slice is enough to read a file.
        else:
            self._on_done(self._result)

    def stop_waiting(self) -> None:
        self._on_loaded = None

    def _on_done(self, result: Any) -> None:
        self._result = result
        if (on_loaded := self._on_loaded) is not None:
            self._on_loaded = self._source = None
            on_loaded(result)
        elif not isinstance(result, ValueError):
            self.on_prepared(result)


def _level_or_error(source: LevelSource[Any]) -> Generator[None, None, Any]:
    try:
        return (yield from source.load())
    except ValueError as error:
        return error
