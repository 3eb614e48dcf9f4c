"""A release of a project for one platform, from checking what it needs to the finished folder."""

import functools
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from ..builder import engine, environments, importing, scons, targets
from ..builder.cache import scratch_folder
from ..builder.paths import ADDON
from ..builder.steps import SetupError, run, step
from ..builder.targets import Target
from . import android, editor, linux, presets, templates
from .presets import Preset

_SUFFIXES = {"linux": "x86_64", "windows": "exe", "macos": "zip", "android": "apk"}


class Project:
    """A project that holds this addon. One that builds the addon by itself makes a subclass."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "project.godot").is_file():
            raise SetupError(f"{folder} has no project.godot")
        self.folder = folder
        settings = presets.read_sections(folder / "project.godot").get("application", {})
        self.title = re.sub(r"\W+", "-", settings.get("config/name", "")).strip("-") or "Game"

    def needs(self, system: Target) -> dict[str, Callable[[], object]]:
        """What to fetch for this system before the work starts, by name."""
        return {f"The addon for {system}": functools.partial(ensure_built, system)}

    def prepare(self, systems: list[Target]) -> None:
        ensure_built(targets.host())
        importing.import_assets(engine.find(), self.folder)


def ensure_built(system: Target) -> None:
    """Builds the addon for a system that its zip did not hold."""
    if not (ADDON / f"bin/{system}/python/site/godot").is_dir():
        variables = environments.variables() | {"GODOT": str(engine.find())}
        with step(f"Building the addon for {system}"):
            arguments = ["-s", f"platform={system.platform}", f"arch={system.arch}"]
            run(scons.command(arguments), env=variables)


def build(
    project: Project, platform: str, out: Path, is_bundle: bool = False, name: str | None = None
) -> Path:
    """Adds the release's files to `out`, and returns the one that a player starts.

    A bundle is what Google Play takes in place of an APK. `name` is that of an export preset.
    """
    _check_folder(project.folder, out)
    stem = project.title.lower()
    preset = presets.choose(project.folder, platform, is_bundle, name, stem)
    systems = preset.systems()
    _check_needs(project, preset)
    project.prepare(systems)
    template = templates.find(systems[0], preset.uses_gradle)
    variables = android.variables() if platform == "android" else {}
    options = ["--install-android-build-template"] if preset.uses_gradle else []
    with scratch_folder() as staging, step(f"Exporting for {preset.name}"):
        file = staging / f"{stem}.{'aab' if preset.is_bundle else _SUFFIXES[platform]}"
        editor.export(project.folder, preset.name, template, file, variables, options)
        if platform == "linux":
            file = linux.finish(file, template)
        _add_licences(project, staging / "licenses")
        _deliver(staging, out, project.folder)
    return out / file.name


def _check_folder(root: Path, out: Path) -> None:
    if out.resolve() in (root.resolve(), *root.resolve().parents):
        raise SetupError(f"{out} holds the project itself; choose another folder for --out")
    if blocking := [path for path in (out, *out.parents) if path.exists() and not path.is_dir()]:
        raise SetupError(f"{blocking[0]} is a file, but --out needs a folder")


def _check_needs(project: Project, preset: Preset) -> None:
    """Fetches everything first, so that one message can name all that is missing."""
    engine.find()
    platform, systems = preset.platform, preset.systems()
    needs: dict[str, Callable[[], object]] = {
        "Godot's export template": functools.partial(
            templates.find, systems[0], preset.uses_gradle
        ),
        **{name: fetch for each in systems for name, fetch in project.needs(each).items()},
    }
    if platform == "android":
        sdk = android.whole_sdk if preset.uses_gradle else android.sdk
        needs |= {"Java": android.java_home, "The SDK": sdk, "The key": android.check_key}
    missing = []
    for name, fetch in needs.items():
        try:
            fetch()
        except SetupError as error:
            missing.append(f"- {name}: {error}".replace("\n", "\n  "))
    if missing:
        raise SetupError("\n".join([f"cannot export for {platform} without:", *missing]))


def _add_licences(project: Project, folder: Path) -> None:
    """The project's own, and those of its assets. The export plugin adds Python's and Godot's."""
    found = {f"LICENSE-{project.title}.txt": project.folder / "LICENSE"}
    for path in importing.scanned_files(project.folder):
        if path.match("LICENSE?*.txt"):
            found[path.name] = path
    for name, licence in found.items():
        if licence.is_file():
            folder.mkdir(exist_ok=True)
            shutil.copy(licence, folder / name)


def _deliver(staging: Path, out: Path, root: Path) -> None:
    """Replaces the release's own files in `out`, and leaves any others."""

    def replace(source: str, destination: str) -> None:
        Path(destination).unlink(missing_ok=True)  # a running game's files cannot be rewritten
        shutil.copy(source, destination)

    try:
        out.mkdir(parents=True, exist_ok=True)
        if out.resolve().is_relative_to(root.resolve()):
            (out / ".gdignore").touch()  # or the editor would take the release for assets
        for path in staging.iterdir():
            if path.is_dir():
                shutil.copytree(path, out / path.name, copy_function=replace, dirs_exist_ok=True)
            else:
                replace(str(path), str(out / path.name))
    except OSError as error:
        raise SetupError(f"cannot write to {out}: {error}") from error
