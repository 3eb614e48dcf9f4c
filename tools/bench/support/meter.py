"""An autoload that runs a benchmark's `play`, and takes a sample of each frame."""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Coroutine, Generator
from importlib import import_module
from pathlib import Path
from types import ModuleType, coroutine
from typing import Any

from godot import DisplayServer, Engine, Node, RenderingServer, exposed, start

_now = time.perf_counter if os.getenv("BENCH_BY_THE_CLOCK") else time.thread_time


@exposed
class Meter(Node):
    """Headless, a sample is milliseconds. With a window, it is a count of draw calls."""

    def __init__(self) -> None:
        self.phase: str | None = None
        self._samples: dict[str, list[float]] = {}
        self._clock = 0.0
        self._draws = DisplayServer.get_name() != "headless"
        self._profiler: Any = None

    def _ready(self) -> None:
        for name in ("addons", "tests", "tools"):  # A release has none of their scripts.
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__path__ = [str(Path(os.environ["BENCH_ROOT"], name))]
        # Debian's template would print a false error for each control that leaves a container.
        Engine.print_error_messages = False
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        self._curtain = self.get_node("/root/App").get_node("%Curtain")
        if limit := os.getenv("BENCH_PROFILE"):
            module = import_module("tools.bench.support.frame_profiler")
            self._profiler = module.FrameProfiler(float(limit))
        start(self._run())

    def _process(self, delta: float) -> None:
        now = _now()
        if self.phase is not None:
            sample = _draw_calls() if self._draws else (now - self._clock) * 1000
            phase = f"{self.phase}, curtain shut" if self._curtain.is_shut else self.phase
            self._samples.setdefault(phase, []).append(sample)
        if self._profiler:
            self._profiler.end_frame(self.phase, (now - self._clock) * 1000)
        self._clock = _now()

    async def _run(self) -> None:
        tree = self.get_tree()
        try:
            await tree.process_frame
            play = import_module("addons.pythonscript.testing.protocol").Play()
            fixture = import_module("addons.pythonscript.testing.inside.game")
            game = fixture.Game(tree, None, play, None)
            game.send = self._counted(game.send)
            await game.seconds(1)
            await self._uncounted(import_module(os.environ["BENCH_MODULE"]).play(game, self))
            Path(os.environ["BENCH_RESULTS"]).write_text(json.dumps(self._samples), "utf-8")
        except Exception:
            traceback.print_exc()
            tree.quit(1)
        else:
            tree.quit()

    @coroutine
    def _uncounted(self, player: Coroutine[Any, Any, None]) -> Generator[Any, Any, None]:
        """The scripted player's own thinking is not the game's."""
        answer = None
        while True:
            began = _now()
            self._profile(False)
            try:
                awaited = player.send(answer)
            except StopIteration:
                return
            self._profile(True)
            self._clock += _now() - began
            answer = yield awaited

    def counted(self, work: Callable[[], object]) -> None:
        """For the game's work that the player sets off directly."""
        began = _now()
        self._profile(True)
        work()
        self._profile(False)
        self._clock -= _now() - began

    def _profile(self, is_on: bool) -> None:
        if self._profiler:
            self._profiler.switch(is_on)

    def _counted(self, send: Callable[..., None]) -> Callable[..., None]:
        return lambda kind, **properties: self.counted(lambda: send(kind, **properties))


def _draw_calls() -> int:
    return RenderingServer.get_rendering_info(
        RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
    )
