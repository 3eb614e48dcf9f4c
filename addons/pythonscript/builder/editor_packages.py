"""The libraries that only the editor uses. No export contains them."""

import shutil
from pathlib import Path

from . import cpython, environments, runtime
from .cache import cached_folder, digest

PINS = ("jedi==0.20.1", "parso==0.8.7")
# Jedi's stubs of third-party packages are most of its size, and few are of use to a game.
_OMITTED = ("jedi/third_party/django-stubs", "jedi/third_party/typeshed/stubs")


def folder() -> Path:
    def fill(folder: Path) -> None:
        arguments = ["--only-binary=:all:", "--no-deps", f"--target={folder}", *PINS]
        python = Path(environments.base_python())
        environments.pip_install(python, environments.pip(), "editor", arguments)
        for name in _OMITTED:
            shutil.rmtree(folder / name, ignore_errors=True)
        runtime.precompile(folder, keep_sources=True)

    name = f"packages-editor-{digest(PINS, _OMITTED, cpython.VERSION)}"
    return cached_folder(name, "Installing the editor's packages", fill)
