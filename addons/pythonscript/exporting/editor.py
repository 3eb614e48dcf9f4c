"""Runs the editor's exporter, with settings and templates of its own."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from ..builder import engine, engine_log, environments, official_engine
from ..builder.cache import scratch_folder
from ..builder.paths import CACHE_VARIABLE, cache_root
from ..builder.steps import SetupError, run, say
from . import templates
from .templates import Template


def export(
    project: Path,
    preset: str,
    template: Template,
    file: Path,
    variables: dict[str, str],
    options: Sequence[str] = (),
) -> None:
    with scratch_folder() as home:
        if sys.platform == "linux":  # pip's settings share a folder with the editor's.
            settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            (home / "pip").symlink_to(settings / "pip")
        variables = os.environ | variables | engine.home_variables(home)
        variables |= environments.pip_variables() | {CACHE_VARIABLE: str(cache_root())}
        installed = templates.folder(variables)
        installed.mkdir(parents=True)
        shutil.copy(template.file, installed / template.name)
        if (text_data := template.file.with_name(official_engine.TEXT_DATA)).exists():
            shutil.copy(text_data, installed)
        arguments: list[str | Path] = [
            "--path",
            project,
            *options,
            "--export-release",
            preset,
            file,
        ]
        output = run([engine.find(), "--headless", *arguments], env=variables, timeout=1800)
    # The editor exits with 0 after an export plugin's error, and after a failure to sign.
    problems = engine_log.problems(output.splitlines())
    if any("ERROR:" in text.partition("\n")[0] for text in problems) or not file.exists():
        raise SetupError("\n".join(["the editor could not export:", *problems]))
    harmless = [
        "completed with warnings",  # It only repeats that there are some.
        "Scan thread aborted",  # Installing Gradle's template starts a scan just before the exit.
    ]
    if template.is_debian:  # It gets this data from the ICU library that ships beside it.
        harmless.append("Missing text server data")
    for warning in problems:
        if not any(text in warning for text in harmless):
            say(warning)
