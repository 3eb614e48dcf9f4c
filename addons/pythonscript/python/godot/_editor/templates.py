"""The code that the editor writes: new scripts, and methods for signals."""

import keyword
import re
from collections.abc import Sequence
from typing import Any

import godot

_HEAD = "from godot import _BASE_, exposed\n\n\n@exposed\nclass _CLASS_(_BASE_):\n"
_EMPTY = f"{_HEAD}    pass\n"
_NODE = f'''\
{_HEAD}    def _ready(self) -> None:
        """Runs once, when the node and its children are in the tree."""

    def _process(self, delta: float) -> None:
        """Runs each frame; `delta` is the time since the last, in seconds."""
'''
_TEMPLATES = {
    "Node": ("Default", "A node with _ready and _process", _NODE),
    "Object": ("Empty", "A class with nothing in it", _EMPTY),
}
_PYTHON_TYPES = {"bool": "bool", "int": "int", "float": "float"}
_PYTHON_TYPES |= {"String": "str", "StringName": "str"}


def offered_for(base: str) -> list[dict[str, Any]]:
    """The editor asks once for each class that the new script would inherit."""
    if base not in _TEMPLATES:
        return []
    name, description, content = _TEMPLATES[base]
    entry = {"inherit": base, "name": name, "description": description, "content": content}
    return [entry | {"id": list(_TEMPLATES).index(base), "origin": 0}]


def fill(template: str, file_stem: str, base: str) -> str:
    name = "".join(word[:1].upper() + word[1:] for word in re.findall(r"[^\W_]+", file_stem))
    if not name.isidentifier() or keyword.iskeyword(name) or godot.ClassDB.class_exists(name):
        name = f"My{name}"
    template = template or _EMPTY
    if not godot.ClassDB.class_exists(base):
        imports = "from godot import exposed\nfrom godot.classes import _BASE_"
        template = template.replace("from godot import _BASE_, exposed", imports)
    return template.replace("_BASE_", base).replace("_CLASS_", name)


def method(name: str, arguments: Sequence[str]) -> str:
    """Arguments come as "name" or "name: Type". The editor appends this to the file."""
    listed = ", ".join(["self", *map(_parameter, arguments)])
    return f"    def {name}({listed}) -> None:\n        pass\n"


def _parameter(argument: str) -> str:
    """An engine type would need an import, which the editor cannot be asked to add."""
    name, _, kind = (part.strip() for part in argument.partition(":"))
    name += "_" * keyword.iskeyword(name)
    return f"{name}: {_PYTHON_TYPES[kind]}" if kind in _PYTHON_TYPES else name
