"""What the addon and the game add to an empty project's start-up time and memory."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE

from tools.bench.support import release
from tools.bench.support.report import percentile, print_table

_ROUNDS = 15
_SETTINGS = 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
_NODE = '[node name="Main" type="Node"]\n'
_EMPTY = {"main.tscn": f"[gd_scene format=3]\n{_NODE}"}
_HERALD = 'extends Node\nfunc _process(_delta):\n\tprinterr("FRAME")\n'
_SCRIPTED = {
    "main.tscn": '[gd_scene format=3]\n[ext_resource type="Script" path="res://main.py" id="1"]\n'
    f'{_NODE}script = ExtResource("1")\n',
    "main.py": "from godot import Node, exposed\n@exposed\nclass Main(Node): ...\n",
}


def main() -> None:
    if sys.platform != "linux":
        print("This benchmark runs on Linux only.")
        return
    programs = {
        "An empty project": _export("empty", _EMPTY),
        "With the addon and one script": _export("scripted", _SCRIPTED),
        "Whiskerworks, to its hub": release.game(),
    }
    for program in programs.values():
        (herald := program.with_name("herald.gd")).write_text(_HERALD)
        program.with_name("override.cfg").write_text(f'[autoload]\nHerald="*{herald}"\n')
    rounds = [[_measure(program) for program in programs.values()] for _ in range(_ROUNDS)]
    rows = []
    for index, name in enumerate(programs):
        times = [each[index][0] for each in rounds]
        extra = [each[index][0] - each[0][0] for each in rounds]
        megabytes = percentile((each[index][1] - each[0][1] for each in rounds), 50)
        middle = f"{percentile(times, 25):.0f}–{percentile(times, 75):.0f}"
        rows.append((name, percentile(times, 50), middle, percentile(extra, 50), megabytes))
    header = ("Release", "Median, ms", "Middle half", "More, ms", "More memory, MB")
    print_table("From launch to the first frame, headless (targets: 400 ms; 30 MB)", header, rows)


def _export(name: str, files: dict[str, str]) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "start", name)).mkdir(parents=True)
        for file, text in (files | {"project.godot": _SETTINGS}).items():
            (folder / file).write_text(text)
        return release.export(folder, addon="main.py" in files)


def _measure(program: Path) -> tuple[float, float]:
    """Milliseconds by the clock, and the peak of resident memory in MB."""
    command: list[str | Path] = [program, "--headless", "--quit-after", "1"]
    start, frame = time.perf_counter(), None
    with subprocess.Popen(command, env=release.variables(), stdout=DEVNULL, stderr=PIPE) as process:
        for line in process.stderr or ():
            if line.startswith(b"FRAME") and frame is None:
                frame = time.perf_counter()
        _, status, usage = os.wait4(process.pid, 0)
    if status or frame is None:
        raise RuntimeError(f"{program} reached no frame, or failed (status {status})")
    return (frame - start) * 1000, usage.ru_maxrss / 1024


if __name__ == "__main__":
    main()
