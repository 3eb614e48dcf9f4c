"""Arranges a macOS app's files so that the editor signs the native ones, and no others."""

import shutil
from pathlib import Path

from godot import _native_modules


def arrange(files: dict[str, Path], scratch: Path) -> dict[str, Path]:
    """The same content, in which a file that needs another name is a copy under `scratch`."""
    arranged = {}
    for name, file in files.items():
        if new_name := _metadata_name(name) or _native_modules.signable_name(name):
            (copy := scratch / new_name).parent.mkdir(parents=True, exist_ok=True)
            arranged[new_name] = Path(shutil.copy(file, copy))
        else:
            arranged[name] = file
    return arranged


def _metadata_name(name: str) -> str | None:
    """The editor fails on trying to sign a file with no suffix, and a package's record has many."""
    package, _, inside = name.partition(".dist-info/")
    if inside == "METADATA":
        return f"{package}.egg-info"  # importlib.metadata reads this older form too.
    return f"licenses/{Path(package).name}/{inside.removesuffix('.txt')}.txt" if inside else None
