"""A release of the game for one platform, from checking what it needs to the finished folder."""

import functools
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.export import android, editor, linux, templates
from tools.setup import cpython, engine, project, targets
from tools.setup.paths import ROOT
from tools.setup.steps import SetupError, step
from tools.setup.targets import TARGETS, Target

# Each platform's preset in export_presets.cfg, and the file that the editor writes.
PLATFORMS = {
    "linux": ("Linux", "whiskerworks.x86_64"),
    "windows": ("Windows", "whiskerworks.exe"),
    "macos": ("macOS", "whiskerworks.zip"),
    "android": ("Android", "whiskerworks.apk"),
}


def build(platform: str, out: Path) -> Path:
    """Adds the release's files to `out`, and returns the one that a player starts."""
    systems = _systems(platform)
    _check_folder(out)
    _check_needs(platform, systems)
    project.prepare()
    for system in systems:
        project.build_addon(system)
    template = templates.find(systems[0])
    variables = android.variables() if platform == "android" else {}
    preset, name = PLATFORMS[platform]
    with tempfile.TemporaryDirectory(prefix="whiskerworks-export-") as staging:
        file = Path(staging, name)
        with step(f"Exporting for {preset}"):
            editor.export(ROOT, preset, template, file, variables)
            if platform == "linux":
                file = linux.finish(file, template)
            _add_licences(Path(staging, "licenses"))
            _deliver(Path(staging), out)
    return out / file.name


def _systems(platform: str) -> list[Target]:
    if platform == "macos":  # the official template is universal
        return [target for target in TARGETS if target.platform == platform]
    return [targets.find(platform, "arm64" if platform == "android" else "x86_64")]


def _check_folder(out: Path) -> None:
    if out.resolve() in (ROOT, *ROOT.parents):
        raise SetupError(f"{out} holds the project itself; choose another folder for --out")
    if blocking := [path for path in (out, *out.parents) if path.exists() and not path.is_dir()]:
        raise SetupError(f"{blocking[0]} is a file, but --out needs a folder")


def _check_needs(platform: str, systems: list[Target]) -> None:
    """Fetches everything first, so that one message can name all that is missing."""
    engine.find()
    needs: dict[str, Callable[[], object]] = {
        "Godot's export template": functools.partial(templates.find, systems[0]),
        **{f"CPython for {each}": functools.partial(cpython.prefix, each) for each in systems},
    }
    if platform == "android":
        needs |= {"Java": android.java_home, "The SDK": android.sdk, "The key": android.check_key}
    missing = []
    for name, fetch in needs.items():
        try:
            fetch()
        except SetupError as error:
            missing.append(f"- {name}: {error}".replace("\n", "\n  "))
    if missing:
        raise SetupError("\n".join([f"cannot export for {platform} without:", *missing]))


def _add_licences(folder: Path) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE-Whiskerworks.txt")
    for licence in (ROOT / "assets").rglob("LICENSE*.txt"):
        shutil.copy(licence, folder)


def _deliver(staging: Path, out: Path) -> None:
    """Replaces the release's own files in `out`, and leaves any others."""

    def replace(source: str, destination: str) -> None:
        Path(destination).unlink(missing_ok=True)  # a running game's files cannot be rewritten
        shutil.copy(source, destination)

    try:
        out.mkdir(parents=True, exist_ok=True)
        if out.resolve().is_relative_to(ROOT):
            (out / ".gdignore").touch()  # or the editor would take the release for assets
        for path in staging.iterdir():
            if path.is_dir():
                shutil.copytree(path, out / path.name, copy_function=replace, dirs_exist_ok=True)
            else:
                replace(str(path), str(out / path.name))
    except OSError as error:
        raise SetupError(f"cannot write to {out}: {error}") from error
