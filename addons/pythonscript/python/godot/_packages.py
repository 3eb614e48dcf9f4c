"""Where third-party packages are imported from."""

import os
import sys

from godot import OS, PackedStringArray, ProjectSettings

# What requirements.txt lists is installed here, in a folder for each platform.
INSTALLED = ".godot/python_packages"
_EXTRA_PATHS = "pythonscript/extra_paths"


def folders() -> list[str]:
    """For `sys.path`. An export gathers the project's packages in the first of them."""
    if not ProjectSettings.has_setting(_EXTRA_PATHS):
        ProjectSettings.set_setting(_EXTRA_PATHS, PackedStringArray())
    ProjectSettings.set_initial_value(_EXTRA_PATHS, PackedStringArray())
    ProjectSettings.set_as_basic(_EXTRA_PATHS, True)
    paths = [f"res://{INSTALLED}/{host()}", *ProjectSettings.get_setting(_EXTRA_PATHS)]
    if not OS.has_feature("editor"):
        paths = [path for path in paths if not path.startswith("res://")]
    return [os.path.join(sys.prefix, "packages"), *map(ProjectSettings.globalize_path, paths)]


def in_project() -> list[str]:
    """The extra paths that lie under res://."""
    return [path for path in ProjectSettings.get_setting(_EXTRA_PATHS) if path.startswith("res://")]


def host() -> str:
    """In the editor, the name of the running build, such as `linux-x86_64`."""
    return os.path.basename(os.path.dirname(sys.prefix))
