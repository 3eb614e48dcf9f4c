"""Packs the built addon as a zip that unpacks at the top of any Godot project."""

import zipfile
from pathlib import Path

from tools.setup.paths import ADDON, ROOT

_FOR_BUILDING = ("src", "generator", "python")


def pack(archive: Path) -> None:
    """Takes every platform that has been built."""
    partial = archive.with_suffix(".part")
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(ADDON.rglob("*")):
            if path.is_file() and path.relative_to(ADDON).parts[0] not in _FOR_BUILDING:
                packed.write(path, path.relative_to(ROOT))
        packed.write(ROOT / "LICENSE", ADDON.relative_to(ROOT) / "LICENSE")
    partial.replace(archive)
