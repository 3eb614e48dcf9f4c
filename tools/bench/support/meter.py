"""An autoload that runs a benchmark's `play`, and takes a sample of each frame."""

import json
import os
import sys
import traceback
from importlib import import_module
from pathlib import Path
from time import thread_time
from types import ModuleType

from godot import DisplayServer, Node, RenderingServer, exposed, start

_FRAMES_PER_PICTURE = 120


@exposed
class Meter(Node):
    """Headless, a sample is milliseconds of CPU. With a window, it is a count of draw calls."""

    def __init__(self) -> None:
        self.phase: str | None = None
        self._samples: dict[str, list[float]] = {}
        self._frames: dict[str, int] = {}
        self._clock = 0.0
        self._draws = DisplayServer.get_name() != "headless"

    def _ready(self) -> None:
        for name in ("tests", "tools"):  # A release has neither.
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__path__ = [str(Path(os.environ["BENCH_ROOT"], name))]
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        RenderingServer.render_loop_enabled = False
        start(self._run())

    def _process(self, delta: float) -> None:
        now = thread_time()
        if self.phase is not None:
            samples = self._samples.setdefault(self.phase, [])
            self._frames[self.phase] = frames = self._frames.get(self.phase, 0) + 1
            if not self._draws:
                samples.append((now - self._clock) * 1000)
            elif frames % _FRAMES_PER_PICTURE == 1:
                samples.append(_count_draw_calls())
        self._clock = thread_time()

    async def _run(self) -> None:
        tree = self.get_tree()
        try:
            await tree.process_frame
            play = import_module("tests.harness.protocol").Play()
            game = import_module("tests.harness.inside.game").Game(tree, None, play)
            await game.seconds(1)
            await import_module(os.environ["BENCH_MODULE"]).play(game, self)
            Path(os.environ["BENCH_RESULTS"]).write_text(json.dumps(self._samples), "utf-8")
        except Exception:
            traceback.print_exc()
            tree.quit(1)
        else:
            tree.quit()


def _count_draw_calls() -> int:
    RenderingServer.force_draw(False)
    return RenderingServer.get_rendering_info(
        RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
    )
