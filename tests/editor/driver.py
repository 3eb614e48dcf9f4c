"""A plugin for an editor under test: `godot --editor -- MODULE`.

It runs each `async def` of MODULE's STEPS, and prints what that step saw.
"""

import importlib
import json
import os
import sys
import traceback
import types
from pathlib import Path

import godot


@godot.exposed(tool=True)
class Driver(godot.EditorPlugin):
    async def _ready(self):
        tests = sys.modules["tests"] = types.ModuleType("tests")
        tests.__path__ = [str(Path(os.environ["HARNESS_ROOT"], "tests"))]
        godot.RenderingServer.render_loop_enabled = False  # Only screenshots need pictures.
        for _ in range(5):
            await self.get_tree().process_frame
        from tests.editor import hands

        await hands.until_idle()
        for step in importlib.import_module(sys.argv[1]).STEPS:
            try:
                seen = await step()
            except Exception:
                seen = {"failure": traceback.format_exc()}
            print("\nSEEN", step.__name__, json.dumps(seen), flush=True)
        godot.EditorInterface.stop_playing_scene()
        await hands.close_scenes()
        self.get_tree().quit()
