"""The scene that the engine starts with under test. It is copied into the project that it tests."""

import os
import sys
import traceback
import types
from pathlib import Path

from godot import Node, exposed


@exposed
class Harness(Node):
    def _ready(self):
        self._serve()

    async def _serve(self):
        try:
            # Not through sys.path: the game's modules must keep coming from res://.
            tests = sys.modules["tests"] = types.ModuleType("tests")
            tests.__path__ = [str(Path(os.environ["HARNESS_ROOT"], "tests"))]
            sys.path.append(os.environ["HARNESS_PACKAGES"])

            from tests.harness.inside.server import Server

            await Server(self.get_tree()).serve()
        except Exception:
            os.write(2, traceback.format_exc().encode())
            os._exit(1)
