import subprocess
import sys

import pytest

from addons.pythonscript.builder.cache import cached_folder, refresh
from addons.pythonscript.builder.steps import SetupError
from tools.setup import environments

FILLER = """
import sys, time
from addons.pythonscript.builder.cache import cached_folder

def fill(folder):
    (folder / "half").touch()
    print("filling", flush=True)
    time.sleep(float(sys.argv[1]))
    (folder / "whole").touch()

assert (cached_folder("thing", "Filling", fill) / "whole").exists()
"""


def start_filler(seconds):
    command = [sys.executable, "-c", FILLER, str(seconds)]
    return subprocess.Popen(command, env=environments.variables(), stdout=subprocess.PIPE)


def test_runs_started_together_fill_once(cache):
    fillers = [start_filler(0.5) for _ in range(3)]
    outputs = [filler.communicate()[0] for filler in fillers]
    assert [filler.returncode for filler in fillers] == [0, 0, 0]
    assert b"".join(outputs).count(b"filling") == 1


def test_a_killed_run_leaves_neither_its_lock_nor_its_files(cache):
    with start_filler(60) as filler:
        filler.stdout.readline()
        filler.kill()
    folder = cached_folder("thing", "Filling", lambda folder: (folder / "new").touch())
    assert sorted(path.name for path in folder.iterdir()) == [".complete", "new"]


def test_a_cache_that_cannot_be_made_is_named(cache):
    cache.write_text("a file is in the way")
    with pytest.raises(SetupError, match=r"cannot write to .*é cache"):
        cached_folder("thing", "Filling", print)


def test_refresh_acts_on_a_change_and_again_after_a_failure(tmp_path):
    stamp, calls = tmp_path / "stamp", []

    def fail():
        raise SetupError("broken")

    for fingerprint in "aab":
        refresh(stamp, fingerprint.__str__, lambda: calls.append("done"))
    assert len(calls) == 2
    with pytest.raises(SetupError):
        refresh(stamp, "c".__str__, fail)
    refresh(stamp, "b".__str__, lambda: calls.append("done"))
    assert len(calls) == 3
