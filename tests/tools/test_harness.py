"""The harness must fail a test for each way in which a game can go wrong."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tools.setup.paths import ROOT

SAMPLES = """
import os
import pytest
from godot import Node, push_error, push_warning

async def test_passing(game):
    await game.frames(2)

async def test_assertion(game):
    await game.frames()
    assert 1 + 1 == 3

def test_error_line():
    push_error("boom")

def test_warning_line():
    push_warning("careful")

def test_expected_error(expect_error):
    expect_error("boom")
    push_error("boom")

def test_missing_error(expect_error):
    expect_error("boom")

async def test_exception_in_a_callback(game):
    game.tree.process_frame.connect(lambda: 1 / 0, Node.CONNECT_ONE_SHOT)
    await game.frames(2)

def test_crash():
    os._exit(3)

async def reads_the_save(game, text):
    assert (game.profile / "save").read_text() == text

async def test_restart(game):
    (game.profile / "save").write_text("kept")
    await game.restart(reads_the_save, kill=True, text="other")

@pytest.mark.play(fresh=True)
def test_leak():
    Node.new()
"""


@pytest.fixture(scope="module")
def failures():
    """What each sample failed with, or None."""
    folder = Path(tempfile.mkdtemp(dir=ROOT / "build"))
    (folder / "project").mkdir()
    (folder / "project/project.godot").write_text("config_version=5\n")
    (folder / "test_samples.py").write_text(SAMPLES)
    command = [sys.executable, "-m", "pytest", folder, f"--junit-xml={folder / 'report.xml'}"]
    subprocess.run(command, cwd=ROOT, capture_output=True, timeout=600)
    cases = ElementTree.parse(folder / "report.xml").iter("testcase")
    yield {case.get("name"): case.findtext("failure") for case in cases}
    shutil.rmtree(folder)


@pytest.mark.parametrize("name", ["passing", "expected_error"])
def test_a_clean_test_passes(failures, name):
    assert failures[f"test_{name}"] is None


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("assertion", "assert (1 + 1) == 3"),
        ("error_line", "ERROR: boom"),
        ("warning_line", "WARNING: careful"),
        ("missing_error", "Expected an engine error containing 'boom'"),
        ("exception_in_a_callback", "ZeroDivisionError"),
        ("crash", "exited early, with code 3"),
        ("restart", "'kept' == 'other'"),
        ("leak", "leaked"),
    ],
)
def test_a_fault_fails_its_own_test(failures, name, reason):
    assert reason in failures[f"test_{name}"]
