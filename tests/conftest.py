import shutil

import pytest
from hypothesis import settings

from tests.export.support import Checkout, copy_sources
from tools.setup.paths import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A copy to export from, so that no build made from a stand-in lies in the real checkout."""
    base = tmp_path_factory.mktemp("export")
    folder = base / "mon dépôt 100%s"
    copy_sources(folder)
    if (imported := ROOT / ".godot/imported").exists():
        shutil.copytree(imported, folder / ".godot/imported")
    yield Checkout(folder, base / "home")
    shutil.rmtree(base)
