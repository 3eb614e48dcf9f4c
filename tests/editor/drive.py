"""Runs steps in the real editor. With a window, they save pictures in build/screenshots."""

import json
from pathlib import Path

from tools.setup.paths import ROOT

# A scene's thumbnail needs a renderer, and the progress dialog a window manager.
_TOLERATED = ("rendering/dummy", "progress_dialog.cpp")
_PLUGIN = '[plugin]\nname="Driver"\nscript="driver.py"\n'
_ENABLING = '[editor_plugins]\nenabled=PackedStringArray("res://addons/driver/plugin.cfg")\n'


class Sightings:
    def __init__(self, scratch, steps, render):
        settings = (scratch.folder / "project.godot").read_text("utf-8")
        scratch.write(
            {
                "addons/driver/driver.py": Path(__file__).with_name("driver.py").read_bytes(),
                "addons/driver/plugin.cfg": _PLUGIN,
                "project.godot": settings + _ENABLING,
            }
        )
        self.result = scratch.run(
            *("--editor", "--single-window", "--", steps),
            variables={"HARNESS_ROOT": str(ROOT)},
            render=render,
        )
        self.problems = [
            each for each in self.result.problems if not any(part in each for part in _TOLERATED)
        ]
        rows = [line.split(" ", 2) for line in self.result.lines if line.startswith("SEEN ")]
        self._seen = {name: json.loads(text) for _, name, text in rows}

    def __getitem__(self, step):
        assert step in self._seen, self.result.stdout[-4000:]
        assert "failure" not in self._seen[step], self._seen[step]["failure"]
        return self._seen[step]
