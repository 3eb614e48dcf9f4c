"""Waits for debugpy's client, if PYTHONSCRIPT_DEBUGPY names a port. Never in an exported game."""

import importlib
import os

from godot import OS, Engine, ProjectSettings

_VARIABLE = "PYTHONSCRIPT_DEBUGPY"
_PORT = os.environ.get(_VARIABLE, "")
is_on = bool(_PORT) and OS.has_feature("editor") and not Engine.is_editor_hint()


def wait_for_client() -> None:
    if not (_PORT.isdecimal() and 0 < int(_PORT) < 65536):
        raise ValueError(f"{_VARIABLE} must be a port number, not {_PORT!r}")
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
    debugpy = importlib.import_module("debugpy")
    # There is no Python program in which debugpy could start its adapter.
    debugpy.listen(int(_PORT), in_process_debug_adapter=True)
    print(f"Waiting for a debugger on port {_PORT}.")
    debugpy.wait_for_client()


def file_name(path: str) -> str:
    """What a script's code calls its file. A debugger knows nothing of res://."""
    return ProjectSettings.globalize_path(path) if is_on else path


def script_path(file_name: str) -> str:
    project = ProjectSettings.globalize_path("res://")
    is_script = is_on and file_name.startswith(project)
    return f"res://{file_name.removeprefix(project)}" if is_script else file_name
