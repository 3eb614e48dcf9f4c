"""Where things are."""

import os
import sys
from pathlib import Path

BUILDER = Path(__file__).resolve().parent
ADDON = BUILDER.parent
WORK = ADDON / "build"
CACHE_VARIABLE = "PYTHONSCRIPT_CACHE"


def version() -> str:
    return (ADDON / "python/godot/_version.py").read_text("utf-8").split('"')[-2]


def cache_root() -> Path:
    """The folder, shared by all checkouts, for whatever is downloaded or derived from downloads."""
    return Path(os.environ.get(CACHE_VARIABLE) or users_cache() / "pythonscript").absolute()


def users_cache() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches"
    # On Windows too, because the Microsoft Store's Python redirects what it writes under AppData
    # to a private folder, where the engine would not find it.
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def hide_from_engine(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / ".gdignore").touch()
