"""Packs the built addon, with its sources, as zips."""

import zipfile
from pathlib import Path

from .paths import ADDON, version

_BY_PRODUCTS = {"build", "dist", "__pycache__", ".godot"}


def pack(archive: Path) -> None:
    """Takes every platform that has been built. `archive` unpacks at the top of a project.

    The editor drops the top folder of what it downloads from the Asset Library, so a second zip
    beside it has one to spare.
    """
    archive.parent.mkdir(parents=True, exist_ok=True)
    _write(archive, Path())
    top = f"pythonscript-{version()}"
    _write(archive.with_name(f"{top}-asset-library.zip"), Path(top))


def _write(archive: Path, top: Path) -> None:
    partial = archive.with_suffix(".part")
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(ADDON.rglob("*")):
            name = path.relative_to(ADDON)
            is_by_product = name.parts[0] != "bin" and not _BY_PRODUCTS.isdisjoint(name.parts)
            if path.is_file() and not is_by_product:
                packed.write(path, top / "addons/pythonscript" / name)
    partial.replace(archive)
