"""Loads and saves .py files as scripts."""

from typing import Any

import godot
from godot import (
    FileAccess,
    Resource,
    ResourceFormatLoader,
    ResourceFormatSaver,
    _errors,
    _importer,
)
from godot._script import extension
from godot._script.script import PythonScript


def read_source(path: str) -> str:
    return _importer.Loader(path).get_source()


class PythonScriptLoader(ResourceFormatLoader):
    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, type: str) -> bool:
        return type in ("Script", "PythonScript")

    def _get_resource_type(self, path: str) -> str:
        return "PythonScript" if path.lower().endswith(".py") else ""

    def _load(self, path: str, original_path: str, use_sub_threads: bool, cache_mode: int) -> Any:
        try:
            source = read_source(path)
        except FileNotFoundError:
            return godot.ERR_FILE_NOT_FOUND
        except (SyntaxError, UnicodeError) as error:
            _errors.report_text(f"This script is not UTF-8 text: {error}", path)
            # Its scene must still open, and the editor must show where the fault is.
            source = bytes(FileAccess.get_file_as_bytes(path)).decode(errors="replace")
        script = extension.create(PythonScript)
        script.read_from(path, source)
        return script


class PythonScriptSaver(ResourceFormatSaver):
    def _recognize(self, resource: Resource) -> bool:
        return isinstance(resource, PythonScript)

    def _get_recognized_extensions(self, resource: Resource) -> list[str]:
        return ["py"] if isinstance(resource, PythonScript) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        file = FileAccess.open(path, FileAccess.WRITE)
        if file is None:
            return FileAccess.get_open_error()
        is_stored = file.store_string(resource.source_code)
        file.close()
        if not is_stored:
            return godot.ERR_FILE_CANT_WRITE
        if godot.Engine.is_editor_hint() and path == resource.resource_path:
            resource.reload(True)
        return godot.OK
