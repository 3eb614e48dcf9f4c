"""The engine's stubs again, for completion in the editor.

Jedi parses whole files, and the one that type checkers read would take it seconds. So here each
class has a file of its own. Jedi is also unsure of descriptors, so these declare what they give.
"""

import re

_PACKAGE = "editor/godot-stubs"
_OWN = """\
class Task(_abc.Awaitable[_T]):
    def done(self) -> bool: ...
    def cancelled(self) -> bool: ...
    def result(self) -> _T: ...
    def cancel(self) -> None: ...
def export(type: type[_T], default: _T = ..., **options: _Any) -> _T: ...
def onready(type: type[_T], path: str) -> _T: ...
def load(path: str, type: type[_T] = ...) -> _T: ...
def signal(*types: _Any, **named_types: _Any) -> Signal: ...
def start(coroutine: _abc.Awaitable[_T]) -> Task[_T]: ...
def exposed(cls: _T = ..., *, tool: bool = ..., class_name: str = ..., icon: str = ...) -> _T: ...
class _ObjectBase:
    @classmethod
    def new(cls, *args: _Any, **keywords: _Any) -> Self: ...
    def free(self) -> None: ...
"""
_HEADER = """\
import builtins as _builtins
import collections.abc as _abc
import enum as _enum
from typing import Any as _Any, Final as _Final, Self, TypeVar, overload as _overload
_K = TypeVar("_K")
_T = TypeVar("_T")
"""


def files(engine_stub: str) -> dict[str, str]:
    text = engine_stub[engine_stub.index("\nclass ") + 1 :] + _OWN
    text = text.replace("@_builtins.property", "@property").replace("_Self", "Self")
    # Jedi takes no name that starts with an underscore out of a stub.
    private = "|".join(re.findall(r"^class _(\w+)", text, re.MULTILINE))
    text = re.sub(rf"\b_({private})\b", r"\1_", text)
    blocks = re.findall(r"^\S.*\n(?: .*\n)*", text, re.MULTILINE)
    classes = {found[1]: each for each in blocks if (found := re.match(r"class (\w+)", each))}
    stubs = {}
    for name, block in classes.items():
        used = sorted((set(re.findall(r"\w+", block)) & classes.keys()) - {name})
        imports = "".join(f"from .class_{each} import {each}\n" for each in used)
        stubs[f"{_PACKAGE}/class_{name}.pyi"] = _HEADER + imports + block
    exports = "".join(f"from .class_{name} import {name} as {name}\n" for name in classes)
    rest = "".join(block for block in blocks if not block.startswith("class "))
    return stubs | {f"{_PACKAGE}/__init__.pyi": _HEADER + exports + rest}
