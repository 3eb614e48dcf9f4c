"""Exports a project folder, and runs it on the release template."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from addons.pythonscript.builder import engine_log, importing, steps, targets
from addons.pythonscript.builder.steps import SetupError
from addons.pythonscript.exporting import editor, linux, release, templates
from tools.export.release import Checkout
from tools.setup import project
from tools.setup.paths import ROOT

_WORK = ROOT / "build/bench"
_PRESET = """\
[preset.0]
name="Bench"
platform="{platform}"
runnable=false
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
binary_format/architecture="{arch}"
"""


def game() -> Path:
    """Exports Whiskerworks itself."""
    shutil.rmtree(out := _WORK / "game", ignore_errors=True)
    return release.build(Checkout(), _host().platform, out)


def export(folder: Path, addon: bool = True, packages: Sequence[str] = ()) -> Path:
    """Returns the exported program. `packages` are requirements, such as `numpy==2.4.6`."""
    host = _host()
    work = _WORK / "-".join([*folder.parts[-2:], "python" if addon else "plain"])
    source, out = work / "project", work / "release"
    shutil.rmtree(work, ignore_errors=True)
    shutil.copytree(folder, source, ignore=shutil.ignore_patterns(".godot", "pythonscript"))
    out.mkdir()
    platform = "Linux" if host.platform == "linux" else "Windows Desktop"
    (source / "export_presets.cfg").write_text(_PRESET.format(platform=platform, arch=host.arch))
    if packages:
        (source / "requirements.txt").write_text("\n".join(packages) + "\n")
    if addon:
        project.build_addon()
        project.link_addon(source)
    importing.register_addon(source)
    template = templates.find(host)
    program = out / ("game.x86_64" if host.platform == "linux" else "game.exe")
    editor.export(source, "Bench", template, program, {})
    return linux.finish(program, template) if host.platform == "linux" else program


def variables() -> dict[str, str]:
    """An environment that keeps the program's `user://` in the build folder."""
    data = dict.fromkeys(("XDG_DATA_HOME", "APPDATA"), str(_WORK / "user"))
    return os.environ | data | {"GODOT_SILENCE_ROOT_WARNING": "1"}


def run(program: Path, *arguments: str, timeout: float = 120) -> str:
    """Runs an exported program headless, and returns its output. An engine error raises."""
    output = steps.run([program, "--headless", *arguments], env=variables(), timeout=timeout)
    if problems := engine_log.problems(output.splitlines()):
        raise SetupError("\n".join([f"{program} reported:", *problems]))
    return output


def _host() -> targets.Target:
    if targets.host().platform == "macos":
        raise SetupError("benchmarks on the release template run on Linux and Windows only")
    return targets.host()
