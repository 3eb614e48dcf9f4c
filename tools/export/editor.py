"""Runs the editor's exporter, with settings and templates of its own."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tools.export import templates
from tools.export.templates import Template
from tools.setup import engine, engine_log, environments
from tools.setup.steps import SetupError, run, say

_HOME_VARIABLES = {
    "win32": ("APPDATA",),
    "darwin": ("HOME",),
    "linux": ("XDG_DATA_HOME", "XDG_CONFIG_HOME"),
}


def export(
    project: Path, preset: str, template: Template, file: Path, variables: dict[str, str]
) -> None:
    with tempfile.TemporaryDirectory(prefix="whiskerworks-editor-") as home:
        if sys.platform == "linux":  # pip's settings share a folder with the editor's
            settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            Path(home, "pip").symlink_to(settings / "pip")
        variables = os.environ | variables | dict.fromkeys(_HOME_VARIABLES[sys.platform], home)
        variables |= environments.pip_variables() | {"GODOT_SILENCE_ROOT_WARNING": "1"}
        installed = templates.folder(variables)
        installed.mkdir(parents=True)
        shutil.copy(template.file, installed / template.name)
        arguments: list[str | Path] = ["--path", project, "--export-release", preset, file]
        output = run([engine.find(), "--headless", *arguments], env=variables, timeout=1800)
    # The editor exits with 0 after an export plugin's error, and after a failure to sign.
    problems = engine_log.problems(output.splitlines())
    if any("ERROR:" in text.partition("\n")[0] for text in problems) or not file.exists():
        raise SetupError("\n".join(["the editor could not export:", *problems]))
    for warning in problems:
        say(warning)
