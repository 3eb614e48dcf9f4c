import shutil
import sys

import pytest

from tests.export.support import Checkout, copy_sources
from tools.setup.paths import ROOT

# They cross-compile from Linux, and inspect the results with its tools.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A copy, so that no build made from a stand-in ever lies in the real checkout."""
    base = tmp_path_factory.mktemp("export")
    folder = base / "mon dépôt"
    copy_sources(folder)
    if (imported := ROOT / ".godot/imported").exists():
        shutil.copytree(imported, folder / ".godot/imported")
    yield Checkout(folder, base / "home")
    shutil.rmtree(base)
