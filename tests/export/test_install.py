"""`pip install` gives a `whiskerworks` command that needs no checkout."""

import json
import os
import shutil
import sys

import pytest

from addons.pythonscript.builder import engine_log, environments
from addons.pythonscript.builder.paths import cache_root
from addons.pythonscript.builder.steps import SetupError, run
from tests.export.support import copy_sources
from tests.harness import screen
from tests.harness.launch import user_folders

pytestmark = pytest.mark.slow


def wheel(source, pip):
    run([*pip, "wheel", "--no-deps", "--wheel-dir", source / "dist", source])
    (built,) = source.glob("dist/*.whl")
    return built


def git_url(source, pip):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Sources"]):
        run(["git", *command], cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture
def forget_unpacked_copies():
    before = set(cache_root().glob("game-*"))
    yield
    for path in set(cache_root().glob("game-*")) - before:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


@pytest.mark.usefixtures("forget_unpacked_copies")
@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_command_plays_from_any_folder(package, tmp_path):
    source, venv, elsewhere = tmp_path / "source", tmp_path / "venv", tmp_path / "ailleurs é"
    copy_sources(source)
    run([sys.executable, "-m", "venv", "--without-pip", venv])
    pip = [venv / "bin/python", environments.pip()]
    run([*pip, "install", package(source, pip)])
    shutil.rmtree(source)
    elsewhere.mkdir()

    variables = os.environ | user_folders(tmp_path / "home") | screen.variables()
    variables.pop("PYTHONPATH", None)
    window = ["--audio-driver", "Dummy", "--resolution", "360x640", "--quit-after", "10"]
    options = ["--game", "wood-bolts", "--level", "60", "--profile", "saves"]
    command = [venv / "bin/whiskerworks", "godot", *window, "--", *options]
    output = run(command, cwd=elsewhere, env=variables)

    assert not engine_log.problems(output.splitlines())
    saved = json.loads((elsewhere / "saves/profile.json").read_text())
    assert saved["sections"]["wood_bolts"]["playing"] == "campaign 60"
    with pytest.raises(SetupError, match="test needs a checkout"):
        run([venv / "bin/whiskerworks", "test"], cwd=elsewhere, env=variables)
