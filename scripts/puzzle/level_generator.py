"""Generates a puzzle's levels in slices of the frame, ahead of need where it can."""

from collections.abc import Callable
from typing import Any

from godot import Node

from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.rules import PuzzleRules
from scripts.services.scheduler import LOADING, Job, Scheduler


class LevelGenerator:
    def __init__(
        self, rules: PuzzleRules[Any, Any, Any, Any, Any], scheduler: Scheduler, owner: Node
    ) -> None:
        self._rules = rules
        self._scheduler = scheduler
        self._owner = owner
        self._code: Code | None = None
        self._job: Job | None = None
        self._level: Any = None
        self._on_ready: Callable[[Any], None] | None = None

    def prepare(self, code: Code) -> None:
        """Begin in the background, in place of whatever was being prepared."""
        if code == self._code:
            return
        if self._job is not None:
            self._job.cancel()
        self._code, self._level, self._on_ready = code, None, None
        work = self._rules.generate(code.seed, code.difficulty, code.version)
        self._job = self._scheduler.run(work, self._on_generated, self._owner)

    def fetch(self, code: Code, on_ready: Callable[[Any], None]) -> None:
        """Hand the level over: now if it is prepared, or else as soon as can be."""
        self.prepare(code)
        if self._job is not None and self._job.running:
            self._job.budget, self._on_ready = LOADING, on_ready
        else:
            on_ready(self._level)

    def _on_generated(self, level: Any) -> None:
        self._level, on_ready, self._on_ready = level, self._on_ready, None
        if on_ready is not None:
            on_ready(level)
