"""The engine's asset import, run only when it has something to do."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .cache import digest, file_states, refresh
from .engine import run_headless
from .engine_log import problems
from .steps import say, step

EXTENSION = "res://addons/pythonscript/pythonscript.gdextension"
_IMPORTED = {
    *(".png", ".jpg", ".jpeg", ".webp", ".svg", ".exr", ".hdr", ".tga", ".bmp"),
    *(".glb", ".gltf", ".obj", ".fbx", ".blend", ".dae"),
    *(".wav", ".ogg", ".mp3", ".ttf", ".otf", ".woff", ".woff2", ".fnt", ".csv"),
}
_TEXT_RESOURCES = {".tscn", ".tres", ".godot"}
_UID = re.compile(rb"uid://\w+")
_CLASS_NAME = re.compile(rb"class_name\W+\w+")


def import_assets(engine: Path, project: Path) -> None:
    register_addon(project)

    def run_pass() -> list[str]:
        return run_headless(engine, "--path", project, "--import", timeout=1800).splitlines()

    def run_import() -> None:
        with step("Importing assets"):
            lines = run_pass()
            # The editor loads the theme and autoloads before it imports what they use, so only
            # what a second pass reports is a real problem. A failed asset shows in the first.
            if problems(lines):
                failed = [line for line in lines if "Error importing" in line]
                lines = failed + run_pass()
            for problem in problems(lines):
                say(problem)

    refresh(project / ".godot/import.stamp", lambda: fingerprint(engine, project), run_import)


def register_addon(project: Path) -> None:
    """Lists the addon for loading at start-up, which otherwise takes a visit by the editor."""
    listing = project / ".godot/extension_list.cfg"
    listed = listing.read_text("utf-8").splitlines() if listing.exists() else []
    if EXTENSION not in listed and (project / EXTENSION.removeprefix("res://")).exists():
        listing.parent.mkdir(exist_ok=True)
        listing.write_text("\n".join([*listed, EXTENSION]) + "\n", "utf-8")


def fingerprint(engine: Path, project: Path) -> str:
    """Changes with assets, their import options, global classes, and the UIDs to resolve.

    Scripts and scenes are loaded straight from their text, so editing them needs no import.
    """
    assets, options = [engine], []
    uids: set[tuple[str, bytes]] = set()
    for path in scanned_files(project):
        if path.suffix.lower() in _IMPORTED:
            assets.append(path)
        elif path.suffix == ".import":
            options.append(path.read_bytes())
        elif path.suffix in _TEXT_RESOURCES:
            uids.update((str(path), uid) for uid in _UID.findall(path.read_bytes()))
        elif path.suffix in (".py", ".gd"):
            uids.update((str(path), name) for name in _CLASS_NAME.findall(path.read_bytes()))
    results = sorted(path.name for path in project.glob(".godot/imported/*"))
    return digest(file_states(assets), sorted(options), sorted(uids), results)


def scanned_files(project: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(project):
        is_other_project = "project.godot" in files and Path(folder) != project
        if ".gdignore" in files or is_other_project:
            folders.clear()
        else:
            folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
            yield from (Path(folder, name) for name in files)
