"""Small projects, run in an engine process of their own."""

import os
import subprocess
import textwrap

from addons.pythonscript.builder import engine_log
from tests.harness import engines, sanitizers, screen
from tests.harness.launch import user_folders
from tools.setup import project

engine = engines.prepared

SETTINGS = """\
config_version=5
[application]
config/name="Scratch"
config/features=PackedStringArray("4.6")
run/main_scene="res://main.tscn"
[rendering]
renderer/rendering_method="gl_compatibility"
"""


def scene(script="main.py", base="Node", stored=""):
    return (
        f'[gd_scene format=3]\n\n[ext_resource type="Script" path="res://{script}" id="1"]\n\n'
        f'[node name="Main" type="{base}"]\nscript = ExtResource("1")\n{stored}'
    )


def main_script(body, imports=""):
    """A script that runs `body` as its async _ready, and quits."""
    lines = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    return (
        f"import godot\n{imports}\n@godot.exposed\nclass Main(godot.Node):\n"
        f"    async def _ready(self):\n{lines}\n        self.get_tree().quit()\n"
    )


class Scratch:
    def __init__(self, folder, files, link=True):
        engine()
        self.folder = folder / "projet d'été"
        self._home = folder / "home"
        self.write({"project.godot": SETTINGS, "main.tscn": scene()} | files)
        if link:
            project.link_addon(self.folder)

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self, *arguments, variables=None, render=False):
        environment = os.environ | user_folders(self._home) | sanitizers.variables()
        environment |= (variables or {}) | (screen.variables() if render else {})
        display = ["--audio-driver", "Dummy"] if render else ["--headless"]
        result = subprocess.run(
            [engine(), *display, "--path", self.folder, *arguments],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=600,
        )
        result.lines = result.stdout.splitlines()
        result.problems = engine_log.problems(result.lines)
        return result

    def play(self, *arguments, **options):
        """Runs the game, which must quit by itself, cleanly."""
        result = self.run("--quit-after", "2000", *arguments, **options)
        assert (result.returncode, result.problems) == (0, []), result.stdout
        return result.lines
