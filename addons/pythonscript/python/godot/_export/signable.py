"""Arranges a macOS app's files so that the editor signs the native ones, and no others."""

import shutil
from pathlib import Path

from godot import _native_modules


def arrange(files: dict[str, Path], scratch: Path) -> dict[str, Path]:
    """The same content by name, in which some entries are copies and some are whole folders."""
    arranged = {}
    for name, file in files.items():
        package, metadata, _ = name.partition(".dist-info/")
        if metadata:
            # The editor tries to sign each file that has no suffix, such as METADATA, and fails.
            # It leaves alone a folder that has one.
            _copy(file, scratch / name)
            arranged[f"{package}.dist-info"] = scratch / f"{package}.dist-info"
        elif signable := _native_modules.signable_name(name):
            arranged[signable] = _copy(file, scratch / signable)
        else:
            arranged[name] = file
    return arranged


def _copy(file: Path, to: Path) -> Path:
    to.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(file, to))
