"""The game's cache, which the addon's builder is told to use too."""

import os
from pathlib import Path

from addons.pythonscript.builder import paths


def choose() -> None:
    """Every entry point calls this first. Child processes inherit the choice."""
    folder = Path(os.environ.get("WHISKERWORKS_CACHE") or paths.users_cache() / "whiskerworks")
    os.environ[paths.CACHE_VARIABLE] = str(folder.absolute())
