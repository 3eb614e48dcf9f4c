"""Which of the project's scripts, and of their packages' data, go into the pack."""

import fnmatch
from collections.abc import Iterator

import godot
from godot import (
    DirAccess,
    EditorExportPreset,
    EditorFileSystemDirectory,
    FileAccess,
    ResourceLoader,
    _packages,
)
from godot._export.runtime import ADDON

_SELECTIVE = (
    EditorExportPreset.EXPORT_SELECTED_SCENES,
    EditorExportPreset.EXPORT_SELECTED_RESOURCES,
)


def missed_by(preset: EditorExportPreset) -> list[str]:
    """A preset that follows scenes' dependencies cannot see imports, so it gets every script."""
    if preset.get_export_filter() not in _SELECTIVE:
        return []
    return [path for path in _scripts() if _is_wanted(path, preset)]


def package_data(preset: EditorExportPreset) -> list[str]:
    """The files in packages that are no resources, and that the engine would thus leave out."""
    markers = (path for path in _scripts() if path.endswith("/__init__.py"))
    packages = [path.removesuffix("__init__.py") for path in markers if path != "res://__init__.py"]
    outermost = [each for each in packages if not each.startswith(tuple({*packages} - {each}))]
    return [path for folder in outermost for path in _data(folder) if _is_wanted(path, preset)]


def _data(folder: str) -> Iterator[str]:
    if FileAccess.file_exists(f"{folder}.gdignore"):
        return
    for name in DirAccess.get_files_at(folder):
        is_engines = name.endswith((".uid", ".import")) or ResourceLoader.exists(folder + name)
        if name.endswith(".json") or not is_engines:
            yield folder + name
    for name in DirAccess.get_directories_at(folder):
        if name != "__pycache__":
            yield from _data(f"{folder}{name}/")


def _is_wanted(path: str, preset: EditorExportPreset) -> bool:
    excluded = [each.strip().lower() for each in preset.get_exclude_filter().split(",")]
    names = (path.lower(), path.lower().removeprefix("res://"))
    is_excluded = any(fnmatch.fnmatchcase(name, each) for name in names for each in excluded)
    return not (is_excluded or path.startswith(ADDON) or is_in_package_folder(path))


def _scripts() -> list[str]:
    root = godot.EditorInterface.get_resource_filesystem().get_filesystem()
    return [path for path in _files(root) if path.endswith(".py")]


def is_in_package_folder(path: str) -> bool:
    """Such a file is exported beside the runtime instead."""
    return any(path.startswith(f"{each.removesuffix('/')}/") for each in _packages.in_project())


def _files(folder: EditorFileSystemDirectory) -> Iterator[str]:
    yield from map(folder.get_file_path, range(folder.get_file_count()))
    for index in range(folder.get_subdir_count()):
        yield from _files(folder.get_subdir(index))
