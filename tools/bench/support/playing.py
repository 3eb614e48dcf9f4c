"""Plays the exported game through input events, and reports what its frames cost.

A benchmark module defines `async def play(game, meter)`. `game` is the tests' fixture, and each
frame is booked under `meter.phase`, unless that is None. With `BENCH_PROFILE=8`, each frame of more
than 8 ms prints its slow calls instead.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from addons.pythonscript.builder import steps
from tools.bench.support import release
from tools.bench.support.report import percentile, print_table
from tools.setup import display
from tools.setup.paths import ROOT

_METER = Path(__file__).with_name("meter.py")
_TIMEOUT = 1800


def report(
    module: str,
    game: str | None = None,
    level: int = 1,
    profile: str = "",
    in_play: Sequence[str] = (),
) -> None:
    """Without a game, play starts in the hub. `profile` is the text of a save to begin with.

    The phases `in_play` are also reported as one.
    """
    engine = release.game()
    engine.with_name("override.cfg").write_text(f'[autoload]\nMeter="*{_METER.as_posix()}"\n')
    options = ["--game", game, "--level", str(level)] if game else []
    times = _samples([engine, "--headless"], module, options, profile)
    if os.getenv("BENCH_PROFILE"):
        return
    # This one also sees the waits for the thread that saves, and for the machine's other work.
    stalls = _samples([engine, "--headless"], module, options, profile, BENCH_BY_THE_CLOCK="1")
    calls = _draw_calls(engine, module, options, profile)
    for samples in (times, stalls, calls) if in_play else ():
        samples["All play"] = [each for phase in in_play for each in samples.get(phase, ())]
    print_table(
        "Main-thread CPU per frame in ms: scripts and engine, without drawing",
        ("Phase", "Frames", "Median", "p99", "Worst", "Worst by the clock", "Draw calls"),
        [
            (
                phase,
                len(frames),
                *(percentile(frames, share) for share in (50, 99, 100)),
                max(stalls.get(phase, frames)),
                round(max(calls[phase])) if calls.get(phase) else "not drawn",
            )
            for phase, frames in times.items()
        ],
    )


def _draw_calls(
    engine: Path, module: str, options: list[str], profile: str
) -> dict[str, list[float]]:
    command: list[str | Path] = [engine, "--audio-driver", "Dummy", "--disable-vsync"]
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if not shutil.which("xvfb-run"):
            steps.say(f"Draw calls need a display, or {' '.join(display.XVFB_PACKAGES)}.")
            return {}
        command = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", *command]
    # Mesa then takes each call and paints nothing, so that every frame can be counted in time.
    return _samples(command, module, options, profile, LP_NO_RAST="true")


def _samples(
    command: list[str | Path], module: str, options: list[str], profile: str, **extra: str
) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as folder:
        if profile:
            Path(folder, "profile").mkdir()
            Path(folder, "profile/profile.json").write_text(profile, "utf-8")
        results = Path(folder, "samples.json")
        variables = release.variables() | extra | {"BENCH_ROOT": str(ROOT)}
        variables |= {"BENCH_MODULE": module, "BENCH_RESULTS": str(results)}
        arguments: list[str | Path] = ["--fixed-fps", "60", "--", *options]
        arguments += ["--profile", Path(folder, "profile")]
        output = steps.run([*command, *arguments], env=variables, timeout=_TIMEOUT)
        if os.getenv("BENCH_PROFILE"):
            print(*re.findall(r"^.*\d ms\b.*$", output, re.MULTILINE), sep="\n")
        samples: dict[str, list[float]] = json.loads(results.read_text("utf-8"))
        return samples
