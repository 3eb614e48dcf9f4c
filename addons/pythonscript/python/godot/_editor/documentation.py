"""A script's docstrings, for the inspector's tooltips and the editor's help."""

import ast
import inspect
import itertools
from typing import Any

import godot
from godot import _importer
from godot._editor import outline
from godot._script.class_info import ClassInfo


def page(info: ClassInfo, name: str, path: str) -> dict[str, Any]:
    """The engine's ClassDoc."""
    notes = _attribute_docstrings(info.cls)
    brief, _, rest = _text(info.cls.__doc__).partition("\n\n")
    return {
        "name": name,
        "inherits": info.cls.__engine_class__,
        "is_script_doc": True,
        "script_path": path,
        "brief_description": brief,
        "description": rest,
        "properties": [
            {
                "name": each["name"],
                "type": each["class_name"] or godot.type_string(each["type"]),
                "description": notes.get(each["name"], ""),
            }
            for each in info.properties()
            if each["name"] in info.exports
        ],
        "signals": [{"name": each, "description": notes.get(each, "")} for each in info.signals],
        "methods": [
            {"name": each, "return_type": "Variant", "description": _text(method.__doc__)}
            for each, method in info.methods.items()
            if not each.startswith("_")
        ],
    }


def _attribute_docstrings(cls: type) -> dict[str, str]:
    """A property's own docstring, or the string that follows an assignment."""
    notes: dict[str, str | None] = {}
    for each in reversed(cls.__mro__):
        notes |= _strings_after_assignments(each)
        notes |= {n: m.__doc__ for n, m in vars(each).items() if isinstance(m, property)}
    return {name: _text(note) for name, note in notes.items()}


def _strings_after_assignments(cls: type) -> dict[str, str | None]:
    loader = getattr(inspect.getmodule(cls), "__loader__", None)
    if not isinstance(loader, _importer.Loader) or not godot.FileAccess.file_exists(loader.path):
        return {}
    bodies = {each.name: each.body for each in outline.classes(loader.get_source())}
    notes: dict[str, str | None] = {}
    for pair in itertools.pairwise(bodies.get(cls.__name__, ())):
        match pair:
            case (
                ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)),
                ast.Expr(value=ast.Constant(value=str(note))),
            ):
                notes[name] = note
    return notes


def _text(docstring: str | None) -> str:
    """The help would read brackets as markup."""
    return inspect.cleandoc(docstring or "").replace("[", "[lb]")
