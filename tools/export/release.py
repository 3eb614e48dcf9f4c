"""A release of the game for one platform, from checking what it needs to the finished folder."""

import functools
import shutil
from collections.abc import Callable
from pathlib import Path

from addons.pythonscript.builder import cpython, engine, targets
from addons.pythonscript.builder.cache import scratch_folder
from addons.pythonscript.builder.steps import SetupError, step
from addons.pythonscript.builder.targets import TARGETS, Target
from tools.export import android, editor, linux, templates
from tools.setup import project
from tools.setup.paths import ROOT

# Each platform's preset in export_presets.cfg, and the file that the editor writes.
PLATFORMS = {
    "linux": ("Linux", "whiskerworks.x86_64"),
    "windows": ("Windows", "whiskerworks.exe"),
    "macos": ("macOS", "whiskerworks.zip"),
    "android": ("Android", "whiskerworks.apk"),
}
_BUNDLE = ("Android bundle", "whiskerworks.aab")


def build(platform: str, out: Path, is_bundle: bool = False) -> Path:
    """Adds the release's files to `out`, and returns the one that a player starts.

    A bundle is what Google Play takes in place of an APK.
    """
    systems = _systems(platform)
    _check_folder(out)
    _check_needs(platform, systems, is_bundle)
    project.prepare()
    for system in systems:
        project.build_addon(system)
    template = templates.find(systems[0], is_bundle)
    variables = android.variables() if platform == "android" else {}
    preset, name = _BUNDLE if is_bundle else PLATFORMS[platform]
    options = ["--install-android-build-template"] if is_bundle else []
    with scratch_folder() as staging, step(f"Exporting for {preset}"):
        file = staging / name
        editor.export(ROOT, preset, template, file, variables, options)
        if platform == "linux":
            file = linux.finish(file, template)
        _add_licences(staging / "licenses")
        _deliver(staging, out)
    return out / file.name


def _systems(platform: str) -> list[Target]:
    if platform in ("macos", "android"):  # One app holds both processors' code.
        return [target for target in TARGETS if target.platform == platform]
    return [targets.find(platform, "x86_64")]


def _check_folder(out: Path) -> None:
    if out.resolve() in (ROOT, *ROOT.parents):
        raise SetupError(f"{out} holds the project itself; choose another folder for --out")
    if blocking := [path for path in (out, *out.parents) if path.exists() and not path.is_dir()]:
        raise SetupError(f"{blocking[0]} is a file, but --out needs a folder")


def _check_needs(platform: str, systems: list[Target], is_bundle: bool) -> None:
    """Fetches everything first, so that one message can name all that is missing."""
    engine.find()
    needs: dict[str, Callable[[], object]] = {
        "Godot's export template": functools.partial(templates.find, systems[0], is_bundle),
        **{f"CPython for {each}": functools.partial(cpython.prefix, each) for each in systems},
    }
    if platform == "android":
        sdk = android.whole_sdk if is_bundle else android.sdk
        needs |= {"Java": android.java_home, "The SDK": sdk, "The key": android.check_key}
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
