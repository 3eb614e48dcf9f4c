"""The project's modules that an export has compiled, which all lie in one native library."""

import functools
import os
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

import _godot
from godot import OS, Engine, FileAccess, PackedStringArray, ProjectSettings, _errors

SETTING = "pythonscript/compiled_packages"
# Under the game's `python` folder.
FOLDER = "compiled"
# The pack names the library of its own sources, so that it never runs that of another release.
NAME_FILE = "res://.godot/pythonscript/compiled.txt"
# It names a library on which to run the project and its tests before any export.
_TRIAL_VARIABLE = "PYTHONSCRIPT_COMPILED"
# Mirrored in compiling/scripts.py.
_BODY_PREFIX = "_body_"
_BODIES = f"{_BODY_PREFIX}by_line"


def add_setting() -> None:
    if not ProjectSettings.has_setting(SETTING):
        ProjectSettings.set_setting(SETTING, PackedStringArray())
    ProjectSettings.set_initial_value(SETTING, PackedStringArray())
    ProjectSettings.set_as_basic(SETTING, True)


def create(name: str) -> ModuleType | None:
    """The compiled module of that name, not yet run, if there is one."""
    return library.create(name) if (library := _library()) else None


def execute(module: ModuleType) -> bool:
    """Runs the module, if it came from `create`."""
    return bool((library := _library()) and library.execute(module))


def is_script(module: ModuleType) -> bool:
    """Whether only its functions' bodies are compiled, so that its source has yet to run."""
    return _BODIES in vars(module)


def use_bodies(module: ModuleType) -> None:
    """Gives a script's functions their compiled bodies, which are listed by line."""
    names = vars(module)
    classes = [each for each in names.values() if issubclass(type(each), type)]
    for each in [member for owner in (module, *classes) for member in vars(owner).values()]:
        if type(each) is FunctionType and each.__globals__ is names:
            line = each.__code__.co_firstlineno
            body = names[_BODIES].get(line)
            # A lambda may stand on the same line, as a default.
            if body and body.__name__ == f"{_BODY_PREFIX}{line}_{each.__code__.co_name}":
                _godot.use_compiled_body(each, body)


@functools.cache
def _library() -> Any:
    if not (path := _library_path()):
        return None
    loader = ExtensionFileLoader("_compiled", path)
    try:
        return loader.create_module(ModuleSpec("_compiled", loader, origin=path))
    except ImportError as error:
        _errors.report_text(f"The compiled modules run as source instead: {error}", NAME_FILE)
        return None


def _library_path() -> str:
    if OS.has_feature("editor"):
        return "" if Engine.is_editor_hint() else os.environ.get(_TRIAL_VARIABLE, "")
    if not FileAccess.file_exists(NAME_FILE):
        return ""
    return os.path.join(sys.prefix, FOLDER, FileAccess.get_file_as_string(NAME_FILE))
