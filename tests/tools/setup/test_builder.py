"""The addon's folder builds with nothing of the game around it."""

import shutil
import sys

import pytest

from addons.pythonscript.builder import compiler, environments, targets
from addons.pythonscript.builder.steps import SetupError, run
from tests.runtime.scratch import Scratch, main_script
from tools.setup.paths import ADDON


@pytest.mark.slow
def test_the_folder_builds_alone_under_any_path_and_then_runs_a_script(tmp_path):
    folder = tmp_path / "100% sûr %s $HOME #1"
    scratch = Scratch(folder, {"main.py": main_script("print(6 * 7)")}, link=False)
    copy = scratch.folder / "addons/pythonscript"
    built = shutil.ignore_patterns("bin", "build", "stubs", "*.gdextension*")
    shutil.copytree(ADDON, copy, ignore=built)
    run([sys.executable, "-m", "builder"], cwd=copy, env=environments.variables())
    assert (copy / "bin" / str(targets.host()) / targets.host().library).exists()
    assert scratch.run("--import").problems == []
    assert scratch.play()[-1] == "42"


def test_a_cache_that_the_linker_cannot_write_to_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONSCRIPT_CACHE", str(tmp_path / "100%"))
    with pytest.raises(SetupError, match="a % in the cache's path"):
        compiler.zig()
