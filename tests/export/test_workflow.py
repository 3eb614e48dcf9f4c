import platform
import re

import pytest

from addons.pythonscript.builder import cpython
from addons.pythonscript.builder.cache import cached_folder
from addons.pythonscript.builder.steps import run
from tools.setup.paths import ROOT

ACTIONLINT = "linux-64/actionlint-1.7.12-h8bc977c_0.conda"
SHA256 = "1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209"


@pytest.mark.skipif(platform.machine() != "x86_64", reason="actionlint is pinned for x86-64")
def test_actionlint_accepts_the_workflows():
    def fill(folder):
        cpython.unpack_package(ACTIONLINT, SHA256, folder)

    folder = cached_folder(f"actionlint-{SHA256[:12]}", "Downloading actionlint", fill)
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    assert workflows
    assert run([folder / "bin/actionlint", *workflows]) == ""


def test_each_job_that_exports_the_game_goes_on_to_win_a_level():
    text = (ROOT / ".github/workflows/build.yml").read_text()
    exporting = [job for job in re.split(r"^  \w+:$", text, flags=re.M) if "run.py export" in job]
    assert len(exporting) == 2
    assert all("python -m tests.export.smoke" in job for job in exporting)
