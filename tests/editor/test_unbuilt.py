"""The project in an editor that opens it before the addon is built."""

import shutil

from tests.runtime.scratch import Scratch
from tools.setup.paths import ROOT


def scenes(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob("scenes/**/*.*")}


def test_it_names_the_command_and_damages_no_scene(tmp_path):
    scratch = Scratch(
        tmp_path, {"project.godot": (ROOT / "project.godot").read_bytes()}, link=False
    )
    (scratch.folder / "main.tscn").unlink()
    for name in ("assets", "scenes", "scripts", "addons/setup_check", ".godot/imported"):
        shutil.copytree(ROOT / name, scratch.folder / name)
    result = scratch.run("--editor", "res://scenes/unbolt/unbolt.tscn", "--quit-after", "600")
    assert "python3 run.py edit" in result.stdout
    assert scenes(scratch.folder) == scenes(ROOT)
    assert (scratch.folder / "project.godot").read_bytes() == (ROOT / "project.godot").read_bytes()
