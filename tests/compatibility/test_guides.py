"""A fourth game works when it is written exactly as the guide says, today's or the first one."""

import shutil
import subprocess
import sys

import pytest

from addons.pythonscript.builder import engine_log
from tests.compatibility.guide import FIRST_GUIDE, add_games, add_player
from tests.export.support import Checkout, copy_sources
from tests.runtime.scratch import Scratch
from tools.setup.paths import ROOT

OPTIONS = ("--fixed-fps", "60", "--", "--game", "pat")


@pytest.mark.parametrize(
    ("guide", "summary"),
    [
        pytest.param(FIRST_GUIDE, "Play", id="first"),
        pytest.param(ROOT / "docs/add-a-game.md", "Pats: 10", id="today", marks=pytest.mark.slow),
    ],
)
def test_the_guides_game_is_played_from_source(tmp_path, guide, summary):
    scratch = Scratch(tmp_path, {"project.godot": (ROOT / "project.godot").read_text("utf-8")})
    for name in ("assets", "scenes", "scripts", ".godot/imported"):
        shutil.copytree(ROOT / name, scratch.folder / name)
    for path in (*ROOT.glob("*.tres"), ROOT / ".godot/uid_cache.bin"):
        shutil.copy(path, scratch.folder / path.relative_to(ROOT))
    add_games(scratch.folder, guide)
    add_player(scratch.folder, tmp_path)
    assert {f"CARD {summary}", "PLAYED"} <= set(scratch.play(*OPTIONS))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It runs the Linux release.")
def test_the_first_guides_game_is_played_in_an_exported_release(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    checkout = Checkout(tmp_path / "project", tmp_path / "home")
    copy_sources(checkout.folder)
    shutil.copytree(ROOT / ".godot/imported", checkout.folder / ".godot/imported")
    add_games(checkout.folder, FIRST_GUIDE)
    program = checkout.export("linux", tmp_path / "release")
    shutil.rmtree(checkout.folder)
    add_player(program.parent, tmp_path)
    result = subprocess.run(
        [program, "--headless", *OPTIONS],
        env=checkout.variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
    )
    lines = result.stdout.splitlines()
    assert (result.returncode, engine_log.problems(lines)) == (0, []), result.stdout
    assert "PLAYED" in lines
