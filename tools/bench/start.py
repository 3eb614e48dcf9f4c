"""What the addon and the game add to an empty project's start-up time and memory."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE

from tools.bench.support import homes, release
from tools.bench.support.report import percentile, print_table

_ROUNDS = 15
_SETTINGS = 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
_NODE = '[node name="Main" type="Node"]\n'
_EMPTY = {"main.tscn": f"[gd_scene format=3]\n{_NODE}"}
_HERALD = """\
extends Node
func _process(_delta):
\tset_process(false)
\tif OS.has_environment("BENCH_UNTIL_FILLED"):
\t\tawait get_tree().root.find_child("House", true, false).built
\tprinterr("FRAME")
\tget_tree().quit()
"""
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
        "Whiskerworks, to a new home": (game := release.game()),
    }
    for program in programs.values():
        (herald := program.with_name("herald.gd")).write_text(_HERALD)
        program.with_name("override.cfg").write_text(f'[autoload]\nHerald="*{herald}"\n')
    save = homes.to_file(homes.played(1))
    runs = {name: partial(_measure, program) for name, program in programs.items()}
    runs["To a complete home"] = partial(_measure, game, save)
    runs["Until its last room is filled"] = partial(_measure, game, save, BENCH_UNTIL_FILLED="1")
    rounds = [[run() for run in runs.values()] for _ in range(_ROUNDS)]
    rows = []
    for index, name in enumerate(runs):
        times = [each[index][0] for each in rounds]
        extra = [each[index][0] - each[0][0] for each in rounds]
        megabytes = percentile((each[index][1] - each[0][1] for each in rounds), 50)
        middle = f"{percentile(times, 25):.0f}–{percentile(times, 75):.0f}"
        rows.append((name, percentile(times, 50), middle, percentile(extra, 50), megabytes))
    header = ("Release", "Median, ms", "Middle half", "More, ms", "More memory, MB")
    print_table("From launch to the first frame, headless (targets: 300 ms; 30 MB)", header, rows)


def _export(name: str, files: dict[str, str]) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "start", name)).mkdir(parents=True)
        for file, text in (files | {"project.godot": _SETTINGS}).items():
            (folder / file).write_text(text)
        return release.export(folder, addon="main.py" in files)


def _measure(program: Path, save: str = "", **variables: str) -> tuple[float, float]:
    """Milliseconds by the clock, and the peak of resident memory in MB."""
    with tempfile.TemporaryDirectory() as profile:
        if save:
            Path(profile, "profile.json").write_text(save, "utf-8")
        return _time([program, "--headless", "--", "--profile", profile], variables)


def _time(command: list[str | Path], variables: dict[str, str]) -> tuple[float, float]:
    environment = release.variables() | variables
    start, frame = time.perf_counter(), None
    with subprocess.Popen(command, env=environment, stdout=DEVNULL, stderr=PIPE) as process:
        for line in process.stderr or ():
            if line.startswith(b"FRAME") and frame is None:
                frame = time.perf_counter()
        _, status, usage = os.wait4(process.pid, 0)
    if status or frame is None:
        raise RuntimeError(f"{command[0]} reached no frame, or failed (status {status})")
    return (frame - start) * 1000, usage.ru_maxrss / 1024


if __name__ == "__main__":
    main()
