"""Godot's official releases, verified against the checksums published with them."""

import os
import shutil
import zipfile
from pathlib import Path

from .cache import cached_folder
from .download import download, fetch
from .steps import SetupError
from .targets import Target

VERSION = "4.6.3"
TEXT_DATA = "icudt_godot.dat"
_RELEASES = "https://github.com/godotengine/godot-builds/releases/download"


def editor(target: Target) -> Path:
    prefix = f"Godot_v{VERSION}-stable"
    archive, program = {
        "linux": (f"{prefix}_linux.{target.arch}.zip", f"{prefix}_linux.{target.arch}"),
        "windows": (f"{prefix}_win64.exe.zip", f"{prefix}_win64_console.exe"),
        "macos": (f"{prefix}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot"),
    }[target.platform]

    def fill(folder: Path) -> None:
        shutil.unpack_archive(_release_file(VERSION, archive, folder), folder, "zip")
        (folder / program).chmod(0o755)

    title = f"Downloading Godot {VERSION}"
    return cached_folder(f"godot-{VERSION}-{target}", title, fill) / program


def template(version: str, name: str) -> Path:
    """One file of the export templates of `version`, such as `android_release.apk`.

    The text server's data lies beside it, since it must match the template's version of ICU.
    """

    def fill(folder: Path) -> None:
        archive = _release_file(version, f"Godot_v{version}-stable_export_templates.tpz", folder)
        with zipfile.ZipFile(archive) as templates:
            Path(templates.extract(f"templates/{name}", folder)).chmod(0o755)
            if f"templates/{TEXT_DATA}" in templates.namelist():
                templates.extract(f"templates/{TEXT_DATA}", folder)

    title = f"Downloading the export template {name}"
    return cached_folder(f"templates-{version}-{name}", title, fill) / "templates" / name


def _release_file(version: str, name: str, folder: Path) -> Path:
    release = f"{os.environ.get('GODOT_MIRROR', _RELEASES).rstrip('/')}/{version}-stable"
    sums = folder / "SHA512-SUMS.txt"
    fetch(f"{release}/{sums.name}", sums)
    for line in sums.read_text("utf-8-sig", "replace").splitlines():
        checksum, _, listed = line.partition(" ")
        if listed.strip(" *") == name and checksum.isalnum():
            return download(f"{release}/{name}", checksum.lower(), "sha512")
    raise SetupError(f"{release}/{sums.name} has no checksum for {name}")
