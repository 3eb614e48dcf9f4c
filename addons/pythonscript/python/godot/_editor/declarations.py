"""A script's `class_name` and base, read from its text: the editor asks before any script runs."""

import ast
from typing import Any

import godot
from godot import _exposed, _importer
from godot._editor import outline

_DEEPEST = 32  # Scripts that are being edited may extend each other in a circle.


def global_class(path: str) -> dict[str, Any]:
    """The dictionary that ScriptLanguageExtension._get_global_class_name returns."""
    source = _source(path)
    for cls in outline.classes(source) if "class_name" in source else ():
        options = _options(cls)
        if name := options.get("class_name"):
            return {
                "name": name,
                "base_type": _base(cls, path, _DEEPEST) or "RefCounted",
                "icon_path": _exposed.icon_path(options.get("icon", ""), path),
                "is_abstract": bool(options.get("abstract")),
                "is_tool": bool(options.get("tool")),
            }
    return {}


def _source(path: str) -> str:
    try:
        return _importer.Loader(path).get_source()
    except (OSError, SyntaxError, UnicodeError):
        return ""


def _options(cls: ast.ClassDef) -> dict[Any, Any]:
    for each in cls.decorator_list:
        if isinstance(each, ast.Call) and ast.unparse(each.func).endswith("exposed"):
            return {
                k.arg: k.value.value for k in each.keywords if isinstance(k.value, ast.Constant)
            }
    return {}


def _base(cls: ast.ClassDef, path: str, depth: int) -> str | None:
    """The nearest ancestor that the engine knows by name."""
    found = (_known_name(ast.unparse(base), path, depth - 1) for base in cls.bases if depth)
    return next(filter(None, found), None)


def _known_name(name: str, path: str, depth: int) -> str | None:
    source = _source(path)
    for cls in outline.classes(source):
        if cls.name == name:
            return _options(cls).get("class_name") or _base(cls, path, depth)
    first, dot, rest = name.partition(".")
    origin = _imports(source, path).get(first, first) + dot + rest
    module, _, last = origin.rpartition(".")
    if module in ("", "godot"):  # A name with no module may come from `import *`.
        return last if godot.ClassDB.class_exists(last) else None
    if module == "godot.classes":
        return last
    stem = _importer.ROOT + module.replace(".", "/")
    files = filter(godot.FileAccess.file_exists, (f"{stem}/__init__.py", f"{stem}.py"))
    return _known_name(last, file, depth - 1) if depth and (file := next(files, None)) else None


def _imports(source: str, path: str) -> dict[str, str]:
    """The full dotted name of each name that the file imports."""
    parts = path.removeprefix(_importer.ROOT).split("/")
    found: dict[str, str] = {}
    for node in outline.statements(source):
        if isinstance(node, ast.Import):
            found |= {each.asname: each.name for each in node.names if each.asname}
        elif isinstance(node, ast.ImportFrom):
            module = [*(parts[: -node.level] if node.level else ()), *filter(None, [node.module])]
            found |= {
                each.asname or each.name: ".".join([*module, each.name]) for each in node.names
            }
    return found
