"""Environments for the dependency groups that pyproject.toml pins."""

import tomllib
from pathlib import Path

from addons.pythonscript.builder import cpython, environments, targets
from addons.pythonscript.builder.cache import cached_folder, digest
from addons.pythonscript.builder.distribution import Distribution
from addons.pythonscript.builder.targets import Target
from tools.setup.paths import ROOT


def pins(group: str) -> list[str]:
    with (ROOT / "pyproject.toml").open("rb") as file:
        entries = tomllib.load(file)["dependency-groups"][group]
    lists = ([each] if isinstance(each, str) else pins(each["include-group"]) for each in entries)
    return sorted(pin for listed in lists for pin in listed)


def python(group: str) -> Path:
    return environments.python(group, pins(group))


def variables() -> dict[str, str]:
    """The process environment for our Pythons: they see this project and no stray packages."""
    return environments.variables() | {"PYTHONPATH": str(ROOT)}


def embedded_packages(group: str, target: Target | None = None) -> Path:
    """A folder for the embedded Python's `sys.path`. `target` may be another processor's Linux."""
    target = target or targets.host()
    # The embedded Python writes no bytecode, and would otherwise compile pytest at each start.
    options = ["--only-binary=:all:", "--compile"]
    if target != targets.host():
        systems = ("manylinux_2_28", "manylinux2014")
        options += [f"--platform={system}_{target.machine}" for system in systems]

    def fill(folder: Path) -> None:
        arguments = [*options, f"--target={folder}", *pins(group)]
        # The system's pip may be too old to run on this Python.
        library = Distribution.of(targets.host()).standard_library
        (wheel,) = library.glob("ensurepip/_bundled/pip-*.whl")
        environments.pip_install(cpython.interpreter(), wheel / "pip", group, arguments)

    name = f"packages-{group}-{digest(pins(group), cpython.VERSION, target)}"
    title = f"Installing the {group} packages for CPython {cpython.VERSION} on {target}"
    return cached_folder(name, title, fill)
