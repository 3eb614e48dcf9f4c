"""The game's own project in the real editor. project_steps.py does what these tests judge."""

import os
import shutil

import pytest

from tests.editor.drive import Sightings
from tests.runtime.scratch import Scratch
from tools.setup.paths import ROOT


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    scratch = Scratch(tmp_path_factory.mktemp("editor"), {})
    (scratch.folder / "main.tscn").unlink()
    play = '[editor]\nrun/main_run_args="--headless --quit-after 120 -- --game unbolt"\n'
    scratch.write({"project.godot": (ROOT / "project.godot").read_text("utf-8") + play})
    for name in ("assets", "scenes", "scripts", "addons/setup_check", ".godot/imported"):
        shutil.copytree(ROOT / name, scratch.folder / name)
    for path in ROOT.glob("*.tres"):
        shutil.copy(path, scratch.folder)
    return Sightings(scratch, "tests.editor.project_steps", bool(os.getenv("EDITOR_SCREENSHOTS")))


def test_every_scene_opens(seen):
    names = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("scenes/**/*.tscn"))
    assert [each["path"] for each in seen["scenes"].values()] == [f"res://{n}" for n in names]


@pytest.mark.parametrize(
    "name", ["hub/hub", "unbolt/unbolt", "wood_bolts/wood_bolts", "purr_clean/purr_clean"]
)
def test_a_games_scene_shows_its_content(seen, name):
    assert seen["scenes"][f"scenes/{name}.tscn"]["drawn"] > 10


@pytest.mark.parametrize("game", ["unbolt", "wood_bolts"])
def test_a_puzzles_scene_previews_a_level(seen, game):
    assert seen["scenes"][f"scenes/{game}/{game}.tscn"]["preview"] > 0


def test_play_starts_the_game(seen):
    assert "campaign 1" in seen["play"]["saved"]


def test_there_is_no_error_or_warning(seen):
    assert (seen.result.returncode, seen.problems) == (0, [])


def test_saving_a_scene_moves_no_control(seen):
    moved = {name: each["moved_by_saving"] for name, each in seen["scenes"].items()}
    assert {name: paths for name, paths in moved.items() if paths} == {}
