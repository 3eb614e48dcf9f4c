"""Virtual environments in the cache, each with a list of pinned packages."""

import importlib.util
import os
import platform
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from . import debian
from .cache import cached_folder, digest
from .paths import BUILDER, cache_root
from .steps import SetupError, run

_BASE_VARIABLE = "PYTHONSCRIPT_BASE_PYTHON"
_OLDEST_MACOS = 13  # The compiler's wheels need it.
_CONNECTION_FAILED = re.compile(r"Retrying \(Retry\(|Could not fetch URL|Max retries exceeded")


def for_building() -> Path:
    """The interpreter that has SCons, the compiler and the builder's libraries."""
    if (macos := platform.mac_ver()[0]) and int(macos.partition(".")[0]) < _OLDEST_MACOS:
        raise SetupError(f"building needs macOS {_OLDEST_MACOS} or later; this is {macos}")
    return python("build", build_pins())


def build_pins() -> list[str]:
    return (BUILDER / "requirements.txt").read_text().split()


def python(name: str, pins: Sequence[str]) -> Path:
    """The interpreter of an environment that holds `pins`. A change of pins makes a new one."""

    def fill(folder: Path) -> None:
        run([base_python(), "-I", "-m", "venv", "--without-pip", folder])
        pip_install(_interpreter(folder), pip(), name, pins)

    key = digest(sorted(pins), base_python())
    return _interpreter(
        cached_folder(f"venv-{name}-{key}", f"Installing the {name} packages", fill)
    )


def variables() -> dict[str, str]:
    """The process environment for our Pythons: they see no stray packages, and share the cache."""
    strays = ("PYTHONHOME", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if name not in strays}
    zig = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(cache_root() / "zig"))
    return kept | zig | {"PYTHONUTF8": "1", _BASE_VARIABLE: base_python()}


def pip_variables() -> dict[str, str]:
    """Lets the addon's export plugin run pip, though the system may have none."""
    return {"PYTHONSCRIPT_PYTHON": base_python(), "PYTHONPATH": str(pip().parent)}


def pip_install(interpreter: Path, pip: Path, name: str, arguments: Sequence[str]) -> None:
    # Most modules are never imported, and compiling them all would take half of the time.
    options = ["--ignore-installed", "--no-compile", "--no-cache-dir", "--retries=2"]
    options += ["--disable-pip-version-check", "--no-input"]
    try:
        run([interpreter, pip, "install", *options, *arguments], env=variables())
    except SetupError as error:
        if _CONNECTION_FAILED.search(str(error)):
            message = f"cannot download the {name} packages: pip cannot reach its package index"
            raise SetupError(message) from error
        raise


def base_python() -> str:
    """The Python that the user started, so that its child processes agree on the environments."""
    return os.environ.get(_BASE_VARIABLE) or str(Path(sys.executable).resolve())


def pip() -> Path:
    """A pip for the user's Python. Debian's Python comes with neither pip nor ensurepip."""
    folders = [Path(os.__file__).parent / "ensurepip/_bundled", Path("/usr/share/python-wheels")]
    for folder in folders:
        for wheel in folder.glob("pip-*.whl"):
            return wheel / "pip"
    if (installed := importlib.util.find_spec("pip")) and installed.origin:
        return Path(installed.origin).parent
    if not debian.is_debian():
        raise SetupError("this Python has no pip; install your system's pip or venv package")
    folder = cached_folder("pip", "Fetching pip", lambda to: debian.unpack(["python3-pip-whl"], to))
    return next(folder.glob("usr/share/python-wheels/pip-*.whl")) / "pip"


def _interpreter(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
