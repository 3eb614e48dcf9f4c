"""Compiled scripts, and their short paths to the engine, behave as the source does."""

import re
from pathlib import Path

import pytest

from addons.pythonscript.builder import targets
from addons.pythonscript.compiling import command
from tests.arm64 import emulator
from tests.harness import engines
from tests.runtime.scratch import Scratch, scene

FILES = {path.name: path.read_bytes() for path in Path(__file__).with_name("compiled").glob("*.py")}
COMPILED = ["actor", "fussy", "places"]


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    files = FILES | {"main.tscn": scene("checks.py")}
    project = Scratch(tmp_path_factory.mktemp("compiled"), files)
    target = emulator.TARGET if engines.IS_EMULATED else targets.host()
    compiled = command.compile_packages(project.folder, str(target), COMPILED)
    assert (compiled.modules, compiled.refused) == (COMPILED, {})
    return project.play(variables={"PYTHONSCRIPT_COMPILED": compiled.library})


@pytest.mark.parametrize("check", re.findall(r"def check_(\w+)", FILES["checks.py"].decode()))
def test_compiled(output, check):
    assert f"passed check_{check}" in output, "\n".join(output)
