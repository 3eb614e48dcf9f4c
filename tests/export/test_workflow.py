import platform

import pytest

from tools.setup import cpython
from tools.setup.cache import cached_folder
from tools.setup.paths import ROOT
from tools.setup.steps import run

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
