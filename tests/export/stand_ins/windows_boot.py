"""Takes the place of godot._boot, which needs the engine. Reports what Python can do."""

import importlib
import json
import os
import sys
from pathlib import Path


def start():
    native = sorted(path.stem for path in Path(sys.prefix, "native").glob("*.pyd"))
    for name in (*native, "asyncio", "dataclasses", "random", "ssl", "threading"):
        importlib.import_module(name)
    report = {"version": sys.version_info[:2], "platform": sys.platform, "native": native}
    os.write(1, f"REPORT {json.dumps(report | {'home': sys.prefix})}\n".encode())


def __getattr__(step):
    if step.startswith("_"):
        raise AttributeError(step)
    return lambda: None
