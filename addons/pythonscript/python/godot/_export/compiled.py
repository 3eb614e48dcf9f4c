"""Has the addon's command compile the packages that the project names."""

import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from godot import ProjectSettings, _compiled
from godot._export import requirements
from godot._export.runtime import ADDON, ExportError

_VARIABLE = "PYTHONSCRIPT_COMPILE"


@dataclass
class Compiled:
    library: Path | None = None
    modules: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def packages() -> list[str]:
    """Dotted names. The variable replaces the setting, and may say `none`."""
    chosen = os.environ.get(_VARIABLE)
    names = chosen.split(",") if chosen else list(ProjectSettings.get_setting(_compiled.SETTING))
    if chosen == "none":
        return []
    for name in names:
        path = _project().joinpath(*name.split("."))
        is_dotted = all(part.isidentifier() for part in name.split("."))
        if not is_dotted or not (path.is_dir() or path.with_suffix(".py").is_file()):
            raise ExportError(
                f"{_VARIABLE if chosen else _compiled.SETTING} names {name!r}, which is no package "
                "or module of the project. Write it as in an import, such as game.rules."
            )
    return names


def build(target: str, names: list[str]) -> Compiled:
    """What cannot be compiled is left to run as bytecode, with a warning."""
    if not names:
        return Compiled()
    try:
        report = json.loads(_run_command(target, names))
    except (ExportError, OSError) as error:
        return Compiled(warnings=[f"{', '.join(names)} ships as bytecode for {target}: {error}"])
    warnings = [f"res://{file} ships as bytecode: {why}" for file, why in report["refused"].items()]
    library = Path(report["library"]) if report["library"] else None
    return Compiled(library, report["modules"], warnings)


def _run_command(target: str, names: list[str]) -> str:
    addon = _project() / ADDON.removeprefix("res://")
    result = subprocess.run(
        [requirements.system_python("Compiling"), addon, "compile", target, *names],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        raise ExportError(
            "\n".join(result.stderr.strip().splitlines()[-12:]).removeprefix("error: ")
        )
    return result.stdout


def _project() -> Path:
    return Path(ProjectSettings.globalize_path("res://"))
