"""Adds Python to an export: the runtime, the project's packages, and its scripts, compiled."""

import contextlib
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from godot import (
    TYPE_BOOL,
    TYPE_STRING,
    EditorExportPlatform,
    EditorExportPlugin,
    FileAccess,
    PackedStringArray,
    ProjectSettings,
    _bytecode,
    _compiled,
    _dataclasses,
    _importer,
    _packages,
    exposed,
)
from godot._export import bundle, compiled, notices, requirements, scripts, signable, version_code
from godot._export.runtime import ADDON, ExportError, Runtime, targets_for

_EXTENSION = f"{ADDON}pythonscript.gdextension"
_BUNDLE_OPTION = "python/bundle_runtime_in_pack"
_EXCLUDE_OPTION = "python/exclude_filter"
_VERSION_CODE_OPTION = "version/code_from_project_version"
_OPTIONS = {"Linux": _BUNDLE_OPTION, "Windows": _BUNDLE_OPTION, "Android": _VERSION_CODE_OPTION}


@exposed(tool=True)
class PythonExportPlugin(EditorExportPlugin):
    def __init__(self) -> None:
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._added: set[str] = set()
        self._native_modules: set[str] = set()
        self._has_extension = self._has_scripts = False

    def _get_name(self) -> str:
        return "Python"

    def _supports_platform(self, platform: EditorExportPlatform) -> bool:
        return True

    def _get_export_options(self, platform: EditorExportPlatform) -> list[dict[str, Any]]:
        rows: list[tuple[str, int, object]] = [(_EXCLUDE_OPTION, TYPE_STRING, "")]
        if switch := _OPTIONS.get(platform.get_os_name()):
            rows.append((switch, TYPE_BOOL, False))
        return [
            {"option": {"name": name, "type": kind}, "default_value": value}
            for name, kind, value in rows
        ]

    def _get_export_options_overrides(self, platform: EditorExportPlatform) -> dict[str, Any]:
        if platform.get_os_name() == "Android" and self.get_option(_VERSION_CODE_OPTION):
            # A version that gives no code is reported when an export begins.
            with contextlib.suppress(ExportError):
                return {"version/code": version_code.of_project()}
        return {}

    def _export_begin(
        self, features: PackedStringArray, is_debug: bool, path: str, flags: int
    ) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="pythonscript-")
        self._added = set()
        self._native_modules = set()
        self._has_extension = self._has_scripts = False
        try:
            if "android" in features and self.get_option(_VERSION_CODE_OPTION):
                version_code.of_project()
            # The export loads each scene, and so imports what its scripts import.
            requirements.install(_packages.host())
            runtimes = [Runtime.of(target) for target in targets_for(set(features))]
            libraries = self._compile([each.target for each in runtimes])
            for runtime in runtimes:
                self._add_runtime(runtime, libraries.get(runtime.target), Path(self._scratch.name))
        except (ExportError, OSError) as error:
            self._fail(str(error))
        for script in scripts.missed_by(self.get_export_preset()):
            self.add_file(script, FileAccess.get_file_as_bytes(script), False)
            self._add_bytecode(script)
            self._added.add(script)
        for data in scripts.package_data(self.get_export_preset()):
            self.add_file(data, FileAccess.get_file_as_bytes(data), False)
            self._added.add(data)

    def _export_file(self, path: str, type: str, features: PackedStringArray) -> None:
        for file in _dataclasses.noted.keys() - self._added:
            self.add_file(file, _dataclasses.pack(_dataclasses.noted[file]), False)
            self._added.add(file)
        if path == _EXTENSION:
            self._has_extension = True
        elif path.startswith(ADDON) or path in self._added or scripts.is_in_package_folder(path):
            self.skip()
        elif path.endswith(".py"):
            self._add_bytecode(path)

    def _export_end(self) -> None:
        if self._has_scripts and not self._has_extension:
            self._fail(f"The preset leaves out {_EXTENSION}. Add it to the include filter.")
        if self._scratch:
            self._scratch.cleanup()

    def _compile(self, targets: list[str]) -> dict[str, Path]:
        """Returns each target's library. The targets share a pack, so all have one, or none."""
        packages = compiled.packages()
        builds = {target: compiled.build(target, packages) for target in targets}
        for warning in dict.fromkeys(text for each in builds.values() for text in each.warnings):
            kind = EditorExportPlatform.EXPORT_MESSAGE_WARNING
            self.get_export_platform().add_message(kind, "Python", warning)
        libraries = {target: each.library for target, each in builds.items() if each.library}
        if len(libraries) < len(targets):
            return {}
        self._native_modules = set(builds[targets[0]].modules)
        self.add_file(_compiled.NAME_FILE, libraries[targets[0]].name.encode(), False)
        return libraries

    def _add_runtime(self, runtime: Runtime, library: Path | None, scratch: Path) -> None:
        packages = [Path(ProjectSettings.globalize_path(each)) for each in _packages.in_project()]
        if installed := requirements.install(runtime.target):
            packages.append(installed)
        excluded = [each.strip() for each in (self.get_option(_EXCLUDE_OPTION) or "").split(",")]
        files = {
            name: file
            for name, file in runtime.python_files(packages).items()
            if not any(fnmatchcase(name, pattern) for pattern in excluded)
        }
        files["licenses/Godot.txt"] = notices.write(scratch)
        if library:
            files[f"{_compiled.FOLDER}/{library.name}"] = library
        is_optional = runtime.platform in ("linux", "windows")
        if runtime.platform == "android" or (is_optional and self.get_option(_BUNDLE_OPTION)):
            linked = {
                name: files.pop(name) for name in [*files] if name.startswith("native/libpython")
            }
            self.add_file(bundle.path(runtime.arch), bundle.pack(files), False)
            files = linked
        tags = runtime.target.split("-")
        for linked_library in runtime.linked_libraries():
            self.add_shared_object(str(linked_library), tags, "")
        if runtime.platform == "macos":
            files = signable.arrange(files, scratch / runtime.target)
        for name, file in files.items():
            self.add_shared_object(str(file), tags, runtime.destination(name))

    def _add_bytecode(self, path: str) -> None:
        self._has_scripts = True
        if _importer.module_name(path) in self._native_modules:
            return
        try:
            bytecode = _bytecode.pack(bytes(FileAccess.get_file_as_bytes(path)), path)
        except SyntaxError as error:
            self._fail(f"{path}:{error.lineno}: {error.msg}")
        else:
            self.add_file(_bytecode.cache_path(path), bytecode, False)

    def _fail(self, message: str) -> None:
        kind = EditorExportPlatform.EXPORT_MESSAGE_ERROR
        self.get_export_platform().add_message(kind, "Python", message)
