"""Asks jedi what an expression is. It reads the project's files, and runs none of them."""

import functools
import importlib
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from godot import ProjectSettings, _packages

_ADDON = Path(sys.prefix).parents[2]
_ENGINE_STUBS = _ADDON / "stubs/editor"
# Jedi cannot tell which class an inherited `new` makes, so it is shown a plain call in its place.
_NEW = re.compile(r"\b([A-Z]\w*)\.new\(")


class Definition(NamedTuple):
    """Either `engine_class` is set, or `path` and `line` are."""

    name: str
    engine_class: str = ""
    path: str = ""
    line: int = 0


@functools.lru_cache(maxsize=8)  # Each further letter of a name asks the same question.
def members(before: str, after: str, path: str) -> list[tuple[str, str, bool]]:
    """For the dot that ends `before`: each name, its kind, and whether it is the engine's."""
    found = _ask("complete", before, after, path)
    return [(each.name, each.type, _is_engines(each)) for each in found]


def call_hint(before: str, after: str, path: str, mark: str) -> str:
    """The signatures of the call around the caret, with the current argument between marks."""
    lines = []
    for signature in _ask("get_signatures", before, after, path):
        parts = [
            each.to_string().replace("_abc.", "").replace("_Any", "Any")
            for each in signature.params
        ]
        if signature.index is not None:
            parts[signature.index] = mark + parts[signature.index] + mark
        lines.append(f"{signature.name}({', '.join(parts)})")
    return "\n".join(lines)


def definition(before: str, after: str, path: str) -> Definition | None:
    for found in _ask("goto", before, after, path, follow_imports=True):
        if _is_engines(found):
            stem = found.module_path.stem
            owner = (
                stem.removeprefix("class_").rstrip("_") if stem != "__init__" else "@GlobalScope"
            )
            return Definition(found.name, engine_class=owner)
        local = ProjectSettings.localize_path(Path(found.module_path or "").as_posix())
        if local.startswith("res://") and local.endswith(".py") and found.line:
            return Definition(found.name, path=local, line=found.line)
    return None


def _is_engines(name: Any) -> bool:
    return name.module_path is not None and _ENGINE_STUBS in name.module_path.parents


def _ask(question: str, before: str, after: str, path: str, **options: bool) -> list[Any]:
    """Half-typed code can trip jedi, and the editor then simply offers nothing."""
    jedi, project = _jedi()
    try:
        script = jedi.Script(
            _NEW.sub(r"\1    (", before) + _NEW.sub(r"\1    (", after),
            path=ProjectSettings.globalize_path(path) or None,
            project=project,
            environment=jedi.InterpreterEnvironment(),  # There is no program to start.
        )
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2])
        return list(getattr(script, question)(line, column, **options))
    except Exception:
        return []


@functools.cache
def _jedi() -> tuple[Any, Any]:
    sys.path.append(folder := str(_ADDON / "bin/editor"))
    try:
        jedi = importlib.import_module("jedi")
    finally:
        sys.path.remove(folder)  # Scripts must not come to rely on what their export will lack.
    jedi.settings.cache_directory = ProjectSettings.globalize_path("res://.godot/jedi")
    root = ProjectSettings.globalize_path("res://")
    folders = [str(_ENGINE_STUBS), root, *_packages.folders()]
    return jedi, jedi.Project(root, sys_path=folders, smart_sys_path=False)
