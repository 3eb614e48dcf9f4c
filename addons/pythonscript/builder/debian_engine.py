"""Debian's Godot packages, made to run from a private folder with their own, newer C library."""

import shutil
from pathlib import Path

from . import debian
from .cache import cached_folder
from .paths import cache_root
from .steps import run

_FOLDER = f"godot-debian-{debian.SUITE}"


def editor() -> Path:
    return _root() / "usr/bin/godot"


def provides(engine: Path) -> bool:
    return engine.is_relative_to(cache_root() / _FOLDER)


def release_template() -> Path:
    """The template as Debian ships it: start it through `loader()`."""
    return (_root() / "usr/bin/godot-template-release").resolve()


def loader() -> Path:
    """The private dynamic loader. The private libraries lie beside it."""
    return _loader_in(_root())


def package_docs() -> Path:
    return _root() / "usr/share/doc"


def _root() -> Path:
    return cached_folder(_FOLDER, "Unpacking Debian's Godot packages (200 MB)", _install)


def _loader_in(root: Path) -> Path:
    return next(root.glob("usr/lib/*-linux-gnu/ld-linux-*.so.*"))


def _install(root: Path) -> None:
    debian.unpack(["godot", "godot-template-release", "patchelf"], root)
    private_loader = _loader_in(root)
    libraries = private_loader.parent

    def patchelf(*arguments: str | Path) -> None:
        run([private_loader, "--library-path", libraries, root / "usr/bin/patchelf", *arguments])

    # libpulse would look for its helper library in the system's folder.
    for helper in libraries.glob("pulseaudio/*.so"):
        shutil.copy(helper, libraries)
    for pulse in libraries.glob("libpulse*.so.0"):
        patchelf("--remove-rpath", pulse.resolve())

    # A wrapper script would not do: the editor's Play button restarts the binary itself.
    binary = (root / "usr/bin/godot").resolve()
    patchelf("--set-interpreter", private_loader, binary)
    patchelf("--force-rpath", "--set-rpath", libraries, binary)
