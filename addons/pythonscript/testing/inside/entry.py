"""The scene that the engine starts with under test."""

import json
import os
import sys
import traceback
import types
from pathlib import Path

from godot import Node, ProjectSettings, exposed

from ..protocol import SETUP_VARIABLE


@exposed
class Tests(Node):
    async def _ready(self) -> None:
        try:
            setup = json.loads(os.environ[SETUP_VARIABLE])
            # Not through sys.path: the game's modules must keep coming from res://.
            tests = sys.modules["tests"] = types.ModuleType("tests")
            tests.__path__ = [str(Path(setup["root"], "tests"))]
            sys.path.append(setup["packages"])
            # Pip compiles nothing for another Python, and pytest takes seconds to compile.
            sys.dont_write_bytecode = False
            import pytest  # noqa: F401

            sys.dont_write_bytecode = True
            from .server import Server

            profile = Path(setup["profile"] or ProjectSettings.globalize_path("user://"))
            await Server(self.get_tree(), Path(setup["root"]), profile, setup["options"]).serve()
        except Exception:
            os.write(2, traceback.format_exc().encode())
            os._exit(1)
