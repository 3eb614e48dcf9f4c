"""The third-party packages that a project lists in its requirements.txt.

They are installed for each platform under .godot/, where the editor and a game run from it import
them, and from where an export copies them.
"""

import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from godot import ProjectSettings
from godot._export.runtime import ExportError
from godot._packages import INSTALLED

_ARCHITECTURES = {"x86_64": "x86_64", "arm64": "aarch64"}


def folder(target: str) -> Path:
    return _project() / INSTALLED / target


def is_current(target: str) -> bool:
    return _content(_project() / "requirements.txt") == _content(_stamp(target))


def install(target: str) -> Path | None:
    """Returns the up-to-date packages for a target such as `linux-x86_64`, if any are listed."""
    listing, destination = _project() / "requirements.txt", folder(target)
    if not is_current(target):
        _stamp(target).unlink(missing_ok=True)
        shutil.rmtree(destination, ignore_errors=True)
        if listing.exists():
            destination.mkdir(parents=True, exist_ok=True)
            _run_pip(listing, destination, target)
            shutil.rmtree(destination / "bin", ignore_errors=True)
            shutil.copyfile(listing, _stamp(target))
            importlib.invalidate_caches()
    return destination if listing.exists() else None


def _run_pip(listing: Path, destination: Path, target: str) -> None:
    version = "{}.{}".format(*sys.version_info)
    options = [f"--target={destination}", f"--python-version={version}", "--implementation=cp"]
    options += [f"--platform={tag}" for tag in _wheel_platforms(target)]
    options += ["--only-binary=:all:", "--no-compile", "--no-input", "--disable-pip-version-check"]
    result = subprocess.run(
        [
            system_python("requirements.txt"),
            "-m",
            "pip",
            "install",
            "--quiet",
            *options,
            "-r",
            listing.name,
        ],
        cwd=listing.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        reason = "\n".join(result.stderr.strip().splitlines()[-6:])
        raise ExportError(f"pip could not install requirements.txt for {target}:\n{reason}")


def _wheel_platforms(target: str) -> list[str]:
    platform, _, arch = target.partition("-")
    if platform == "linux":
        # Pip takes older versions for granted on the other systems, but not here.
        versions = [*(f"_2_{minor}" for minor in range(28, 4, -1)), "2014"]
        return [f"manylinux{version}_{_ARCHITECTURES[arch]}" for version in versions]
    if platform == "macos":
        return [f"macosx_11_0_{arch}"]
    if platform == "android":
        return ["android_24_arm64_v8a" if arch == "arm64" else f"android_24_{arch}"]
    return ["win_amd64"]


def system_python(purpose: str) -> str:
    """The addon embeds Python as a library, so pip and the compiler need another one."""
    chosen = os.environ.get("PYTHONSCRIPT_PYTHON")
    names = [chosen] if chosen else ["py", "python"] if os.name == "nt" else ["python3", "python"]
    for name in names:
        if found := shutil.which(name):
            return found
    raise ExportError(
        f"{purpose} needs Python, but there is no {names[0]}. "
        "Put a Python with pip on the PATH, or name one in PYTHONSCRIPT_PYTHON."
    )


def _project() -> Path:
    return Path(ProjectSettings.globalize_path("res://"))


def _stamp(target: str) -> Path:
    return folder(target).with_name(f"{target}.txt")


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None
