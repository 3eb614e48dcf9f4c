"""Finds the engine's release template for a platform."""

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from ..builder import debian_engine, engine, official_engine
from ..builder.steps import SetupError
from ..builder.targets import Target


class Template(NamedTuple):
    file: Path
    name: str  # as the editor knows it
    is_debian: bool = False  # linked dynamically, unlike the official ones


def find(target: Target, is_bundle: bool = False) -> Template:
    """The one installed in the editor, or else the one from where the engine came."""
    name = {
        "linux": f"linux_release.{target.arch}",
        "windows": f"windows_release_{target.arch}.exe",
        "macos": "macos.zip",
        "android": "android_source.zip" if is_bundle else "android_release.apk",
    }[target.platform]
    installed = folder(os.environ.copy()) / name
    if installed.is_file():
        return Template(installed, name)
    if target.platform == "linux" and debian_engine.provides(engine.find()):
        return Template(debian_engine.release_template(), name, is_debian=True)
    try:
        return Template(official_engine.template(_release().removesuffix(".stable"), name), name)
    except SetupError as error:
        advice = "Install the export templates in the editor, or put that file at"
        raise SetupError(f"{error}\n{advice} {installed}.") from error


def folder(variables: dict[str, str]) -> Path:
    """Where an editor started with these environment variables looks for templates."""
    home = Path(variables.get("HOME") or Path.home())
    if sys.platform == "win32":
        data = Path(variables["APPDATA"], "Godot")
    elif sys.platform == "darwin":
        data = home / "Library/Application Support/Godot"
    else:
        data = Path(variables.get("XDG_DATA_HOME") or home / ".local/share", "godot")
    return data / "export_templates" / _release()


def _release() -> str:
    """Such as `4.6.3.stable`."""
    return re.sub(r"^([\d.]+[a-z]+\d*(?:\.mono)?).*", r"\1", engine.version(engine.find()))
