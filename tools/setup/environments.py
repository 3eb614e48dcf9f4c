"""Virtual environments for the dependency groups pinned in pyproject.toml."""

import importlib.util
import os
import sys
import tomllib
from pathlib import Path

from tools.setup import debian
from tools.setup.cache import cached_folder, digest
from tools.setup.paths import ROOT
from tools.setup.steps import SetupError, run

# The tests see the other groups through a .pth file, so each is installed only once.
_BASES = {"test": ("build", "assets")}
_BASE_VARIABLE = "WHISKERWORKS_PYTHON"


def pins(group: str) -> list[str]:
    with (ROOT / "pyproject.toml").open("rb") as file:
        return sorted(tomllib.load(file)["dependency-groups"][group])


def variables() -> dict[str, str]:
    """The process environment for our Pythons: they see this project and no stray packages."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONHOME"}
    return kept | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", _BASE_VARIABLE: _base_python()}


def python(group: str) -> Path:
    """The interpreter of an environment that holds `group`. A change of pins makes a new one."""
    bases = [python(base) for base in _BASES.get(group, ())]

    def fill(folder: Path) -> None:
        run([_base_python(), "-I", "-m", "venv", "--without-pip", folder])
        pip_install(_interpreter(folder), pins(group))
        # ASCII-only lines, since Python 3.11 reads this file in the locale's encoding.
        lines = [f"import site; site.addsitedir({str(_site_packages(b))!a})\n" for b in bases]
        (_site_packages(_interpreter(folder)) / "bases.pth").write_text("".join(lines))

    key = digest(pins(group), _base_python(), bases)
    title = f"Installing the {group} packages"
    return _interpreter(cached_folder(f"venv-{group}-{key}", title, fill))


def pip_install(interpreter: Path, arguments: list[str]) -> None:
    options = ["--ignore-installed", "--disable-pip-version-check", "--no-input"]
    run([interpreter, pip(), "install", *options, *arguments], env=variables())


def pip_variables() -> dict[str, str]:
    """Lets the addon's export plugin run pip, though the system may have none."""
    return {"PYTHONSCRIPT_PYTHON": _base_python(), "PYTHONPATH": str(pip().parent)}


def _base_python() -> str:
    """The Python that started run.py, so that its child processes agree on the environments."""
    return os.environ.get(_BASE_VARIABLE) or str(Path(sys.executable).resolve())


def pip() -> Path:
    """A pip that any interpreter can run. Debian's Python comes with neither pip nor ensurepip."""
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


def _site_packages(interpreter: Path) -> Path:
    pattern = "Lib/site-packages" if sys.platform == "win32" else "lib/python3*/site-packages"
    return next(interpreter.parents[1].glob(pattern))
