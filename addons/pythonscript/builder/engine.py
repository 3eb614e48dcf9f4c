"""Finds or fetches a Godot editor, and dumps its API."""

import functools
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from . import debian, debian_engine, targets
from .cache import cached_folder, digest, file_states, scratch_folder
from .paths import cache_root
from .steps import SetupError, run, say

_OLDEST = (4, 6)


@functools.cache
def find() -> Path:
    """The first that suits of $GODOT, the PATH, Debian's packages and the official release."""
    for candidate in _installed():
        try:
            return _checked(candidate)
        except SetupError as error:
            say(f"[setup] Not using {candidate}: {error}")
    failures = []
    if debian.is_debian():
        try:
            return _checked(debian_engine.editor())
        except SetupError as error:
            failures.append(str(error))

    from . import official_engine  # Importing urllib would slow every start.

    try:
        return _checked(official_engine.editor(targets.host()))
    except SetupError as error:
        reasons = "; ".join([*failures, str(error)])
        advice = "Connect to a network, or install it and name its program in $GODOT."
        raise SetupError(f"cannot get Godot 4.6 ({reasons}). {advice}") from error


def home_variables(folder: Path) -> dict[str, str]:
    """Variables that make the editor keep its settings, templates and caches in `folder`."""
    names = {
        "win32": ("APPDATA", "LOCALAPPDATA"),
        "darwin": ("HOME",),
        "linux": ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"),
    }[sys.platform]
    return dict.fromkeys(names, str(folder)) | {"GODOT_SILENCE_ROOT_WARNING": "1"}


def run_headless(
    engine: Path, *arguments: str | Path, timeout: float, cwd: Path | None = None
) -> str:
    """Runs the editor for a step of set-up, which must leave the user's own settings alone."""
    with scratch_folder() as home:
        variables = os.environ | home_variables(home)
        return run([engine, "--headless", *arguments], cwd=cwd, env=variables, timeout=timeout)


def version(engine: Path) -> str:
    """What `--version` prints, such as `4.6.3.stable.official.7d41c59c4`."""
    note = cache_root() / "versions" / digest(file_states([engine]))
    if note.exists() and (noted := note.read_text()):
        return noted
    output = run_headless(engine, "--version", timeout=60)
    if not (match := re.search(r"^\d+\.\d+\S*", output, re.MULTILINE)):
        raise SetupError("it does not report a Godot version")
    try:
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(match[0])
    except OSError as error:
        raise SetupError(f"cannot write to {note.parent}: {error.strerror}") from error
    return match[0]


def api_folder() -> Path:
    """The folder with the engine's extension_api.json and gdextension_interface.h."""
    engine = find()

    def fill(folder: Path) -> None:
        dumps = ["--dump-extension-api", "--dump-gdextension-interface"]
        run_headless(engine, *dumps, cwd=folder, timeout=300)

    return cached_folder(f"api-{digest(version(engine))}", "Dumping the engine's API", fill)


def _installed() -> Iterator[Path]:
    if chosen := os.environ.get("GODOT"):
        yield Path(shutil.which(chosen) or chosen).absolute()
    for name in ("godot", "godot4"):
        if found := shutil.which(name):
            yield Path(found).absolute()


def _checked(engine: Path) -> Path:
    major, minor = map(int, re.findall(r"\d+", version(engine))[:2])
    if major != _OLDEST[0] or minor < _OLDEST[1]:
        raise SetupError(f"it is Godot {major}.{minor}, and 4.6 or a later 4.x is needed")
    return engine
