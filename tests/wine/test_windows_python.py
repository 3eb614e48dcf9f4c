"""Set-up and saving on Windows' own Python, under Wine: `run.py test tests/wine`."""

import shutil

import pytest

from addons.pythonscript.builder import cpython
from addons.pythonscript.builder.targets import Target
from tests.export.support import copy_sources
from tools.setup import project

# Wine 8 lacks the calls behind these two. Python does without them where they are missing.
FOR_WINE = """
import _winapi, sys
del _winapi.CopyFile2
sys.modules["_wmi"] = None
"""
HELD_SAVE = """
import os, sys, threading
from pathlib import Path
from scripts.rules.profile.progress import Progress
from scripts.rules.profile.store import Store

path = Path.home() / "held/profile.json"
store = Store(path, Progress(), Progress.from_json)
store.update(lambda progress: progress.earn(5))
store.flush()

scanner = path.open("rb")
try:
    os.replace(path, path.with_name("moved"))
except PermissionError:
    print("The file is held.")
threading.Timer(0.5, scanner.close).start()
store.update(lambda progress: progress.earn(7))
store.close()
print(Store(path, Progress(), Progress.from_json).value.wallet.coins, store.take_notices())
"""


@pytest.fixture(scope="module")
def python(windows):
    """Runs Windows' Python in a checkout under the user's folder."""
    project.build_addon(target := Target("windows", "x86_64"))
    installed = shutil.copytree(cpython.prefix(target), windows.home / "Python")
    for library in installed.glob("Library/bin/*.dll"):  # Conda would put these on the PATH.
        shutil.copy(library, installed)
    (installed / "Lib/sitecustomize.py").write_text(FOR_WINE)
    copy_sources(checkout := windows.home / "mon dépôt")
    return lambda *arguments, **variables: windows.run(
        installed / "python.exe", *arguments, cwd=checkout, **variables
    )


def test_a_save_waits_for_a_file_that_another_program_holds(python):
    assert python("-c", HELD_SAVE).stdout.splitlines() == ["The file is held.", "12 []"]


def test_set_up_installs_its_packages_outside_appdata_and_asks_for_the_engine(python, windows):
    ran = python("run.py", "build", GODOT_MIRROR="file:///nowhere")
    print(ran.stdout)
    assert "Installing the build packages: done" in ran.stdout
    assert "\nerror: cannot get Godot 4.6" in ran.stdout
    assert "Traceback" not in ran.stdout
    assert list(windows.home.glob(".cache/whiskerworks/venv-build-*/Lib/site-packages/ziglang"))
