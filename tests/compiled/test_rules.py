"""The rules' own tests, on the game's CPython and the library that a release has."""

import os
import re
import subprocess

import pytest

from addons.pythonscript.builder import cpython, targets
from tests.arm64 import emulator
from tests.harness import engines
from tests.harness.rerun import count_passes
from tools.setup import compiled_rules, environments
from tools.setup.paths import ROOT

pytestmark = pytest.mark.slow


def interpreter():
    if engines.IS_EMULATED:
        return [*emulator.command(), cpython.prefix(emulator.TARGET) / "bin/python3"]
    return [cpython.interpreter()]


def test_the_rules_tests_pass_compiled():
    target = emulator.TARGET if engines.IS_EMULATED else targets.host()
    variables = environments.variables() | {
        "COMPILED_RULES": compiled_rules.library(target),
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(engines.packages())]),
    }
    options = ["-q", "-pno:cacheprovider", "-o", "addopts=", "--import-mode=importlib"]
    options += ["-p", "tests.compiled.plugin", "-W", "ignore::pytest.PytestUnknownMarkWarning"]
    # pymunk is installed only for the Python that runs the suite.
    chosen = ["tests/rules", "--ignore-glob=*pymunk.py", "-m", "not slow and not interpreted"]
    command = [*interpreter(), "-m", "pytest", *options, *chosen]
    result = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    assert int(re.search(r"(\d+) passed", result.stdout)[1]) > 1000
    assert int(re.search(r"(\d+) compiled modules", result.stdout)[1]) > 190


def test_the_games_play_on_them():
    """Compiled code checks what the scenes hand to it, where the source takes anything."""
    tests = ["tests/compiled/is_compiled.py", "tests/play", "-m", "not slow"]
    assert count_passes(*tests, HARNESS_COMPILED="1") > 500
