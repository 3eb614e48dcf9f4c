"""Which of the project's scripts go into the pack."""

import fnmatch
from collections.abc import Iterator

import godot
from godot import EditorExportPreset, EditorFileSystemDirectory, _packages
from godot._export.runtime import ADDON

_SELECTIVE = (
    EditorExportPreset.EXPORT_SELECTED_SCENES,
    EditorExportPreset.EXPORT_SELECTED_RESOURCES,
)


def missed_by(preset: EditorExportPreset) -> list[str]:
    """A preset that follows scenes' dependencies cannot see imports, so it gets every script."""
    if preset.get_export_filter() not in _SELECTIVE:
        return []
    excluded = [each.strip().lower() for each in preset.get_exclude_filter().split(",")]

    def is_wanted(path: str) -> bool:
        names = (path.lower(), path.lower().removeprefix("res://"))
        is_excluded = any(fnmatch.fnmatchcase(name, each) for name in names for each in excluded)
        return not (is_excluded or path.startswith(ADDON) or is_in_package_folder(path))

    root = godot.EditorInterface.get_resource_filesystem().get_filesystem()
    return [path for path in _files(root) if path.endswith(".py") and is_wanted(path)]


def is_in_package_folder(path: str) -> bool:
    """Such a file is exported beside the runtime instead."""
    return any(path.startswith(f"{each.removesuffix('/')}/") for each in _packages.in_project())


def _files(folder: EditorFileSystemDirectory) -> Iterator[str]:
    yield from map(folder.get_file_path, range(folder.get_file_count()))
    for index in range(folder.get_subdir_count()):
        yield from _files(folder.get_subdir(index))
