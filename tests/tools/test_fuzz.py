"""A short seeded run of each fuzzer. `python3 run.py fuzz TARGET` goes on for longer."""

import re
import subprocess
import sys

import pytest

from tools.fuzz.targets import TARGETS
from tools.setup.paths import ROOT

pytestmark = pytest.mark.slow

RUNS = 800


@pytest.mark.parametrize("target", TARGETS)
def test_a_parser_gives_a_clear_refusal_or_a_valid_value(target, tmp_path):
    pytest.importorskip("atheris", reason="atheris has wheels only for Linux on x86-64")
    options = [target, f"--runs={RUNS}", f"--folder={tmp_path}"]
    command = [sys.executable, "-m", "tools.fuzz", *options]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout + run.stderr
    counts = re.search(r"(\d+) accepted, (\d+) refused", run.stdout)
    assert min(map(int, counts.groups())) > RUNS / 50
