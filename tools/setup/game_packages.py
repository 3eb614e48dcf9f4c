"""Installs what requirements.txt lists, where the addon looks for it.

An export would run the system's pip for that. Doing it here needs no pip, and works offline once
the cache is filled. The packages are pure Python, so one download serves every platform.
"""

import shutil
from pathlib import Path

from addons.pythonscript.builder import environments
from addons.pythonscript.builder.cache import cached_folder, digest, locked
from addons.pythonscript.builder.targets import Target
from tools.setup.paths import ROOT

LISTING = ROOT / "requirements.txt"


def install(target: Target) -> None:
    folder = ROOT / ".godot/python_packages" / str(target)
    stamp = folder.with_name(f"{target}.txt")  # The addon compares it with the listing.
    with locked(ROOT / "build/packages.lock"):
        if not stamp.exists() or stamp.read_bytes() != LISTING.read_bytes():
            shutil.rmtree(folder, ignore_errors=True)
            ignored = shutil.ignore_patterns("bin", "share", ".complete")
            shutil.copytree(_downloaded(), folder, ignore=ignored)
            shutil.copyfile(LISTING, stamp)


def _downloaded() -> Path:
    pins = LISTING.read_text("utf-8").split()

    def fill(folder: Path) -> None:
        options = ["--only-binary=:all:", "--no-deps", "--no-compile", f"--target={folder}"]
        python = Path(environments.base_python())
        environments.pip_install(python, environments.pip(), "game", [*options, *pins])

    return cached_folder(f"packages-game-{digest(pins)}", "Installing the game's packages", fill)
