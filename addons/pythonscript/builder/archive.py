"""Packs the built addon as a zip that unpacks at the top of any Godot project."""

import zipfile
from pathlib import Path

from .paths import ADDON

_FOR_BUILDING = ("build", "builder", "generator", "python", "src")


def pack(archive: Path) -> None:
    """Takes every platform that has been built."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    partial = archive.with_suffix(".part")
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(ADDON.rglob("*")):
            name = path.relative_to(ADDON)
            if path.is_file() and name.parts[0] not in _FOR_BUILDING:
                packed.write(path, "addons/pythonscript" / name)
    partial.replace(archive)
