"""Runs the named benchmarks, or all, each in a process of its own on the game's CPython."""

import os
import platform
import subprocess
import sys
from pathlib import Path

from addons.pythonscript.builder import cpython, engine
from addons.pythonscript.builder.steps import say
from tools.setup import environments


def available() -> list[str]:
    folder = Path(__file__).parent
    packages = [path.parent.name for path in folder.glob("*/__main__.py")]
    return sorted(packages + [path.stem for path in folder.glob("[!_]*.py")])


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in available()]:
        say(f"error: no benchmark named {unknown[0]!r}; choose from {', '.join(available())}")
        return 2
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Godot {engine.version(engine.find())}, CPython {cpython.VERSION}")
    failed = []
    for name in names or available():
        print(f"\n## {name}\n", flush=True)
        command = [str(cpython.interpreter()), "-m", "tools.bench.support.launch", name]
        if subprocess.call(command, env=environments.variables()):
            failed.append(name)
    if failed:
        say(f"error: these benchmarks failed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
