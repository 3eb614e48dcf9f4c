"""Runs some of the tests again, with other variables of the harness."""

import os
import re
import subprocess
import sys

from tools.setup.paths import ROOT


def count_passes(*arguments, **variables):
    """How many tests passed. None may fail."""
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", *arguments],
        cwd=ROOT,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    print(result.stdout)
    return int(re.search(r"(\d+) passed", result.stdout)[1])
