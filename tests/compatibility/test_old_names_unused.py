"""The old names are for other people's games. Ours would slip past the layers with them."""

import ast

from scripts.compatibility.table import MODULES, NAMES, SCENES
from tools.setup.paths import ROOT


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_script_imports_an_old_name():
    names = {name for path in ROOT.glob("scripts/**/*.py") for name in imported_names(path)}
    assert "scripts.services.sound" in names
    assert names & {*MODULES, *NAMES} == set()


def test_no_scene_uses_an_old_path():
    scenes = "".join(path.read_text("utf-8") for path in ROOT.glob("scenes/**/*.tscn"))
    assert [old for old, new in SCENES.items() if old in scenes or new not in scenes] == []
