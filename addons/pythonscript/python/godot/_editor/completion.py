"""Completes and looks up engine names, from the text alone: it rarely parses while being typed."""

import builtins
import keyword
import re
from collections.abc import Iterable
from typing import Any

import _godot
import godot
from godot import ScriptLanguageExtension as Language
from godot import _api, _classes
from godot._editor import outline
from godot._object import ObjectBase

_CARET = "\uffff"
_ASKING = re.compile(r"(?:(?P<owner>[\w.]*\w)(?:\(\))?\.)?\w*$")
_MEMBER_KINDS = {
    _godot.Property: Language.CODE_COMPLETION_KIND_MEMBER,
    _godot.Member: Language.CODE_COMPLETION_KIND_MEMBER,
    _godot.SignalAttribute: Language.CODE_COMPLETION_KIND_SIGNAL,
    _godot.Constant: Language.CODE_COMPLETION_KIND_CONSTANT,
    int: Language.CODE_COMPLETION_KIND_CONSTANT,
}
_LOOKUPS = {
    Language.CODE_COMPLETION_KIND_MEMBER: Language.LOOKUP_RESULT_CLASS_PROPERTY,
    Language.CODE_COMPLETION_KIND_SIGNAL: Language.LOOKUP_RESULT_CLASS_SIGNAL,
    Language.CODE_COMPLETION_KIND_CONSTANT: Language.LOOKUP_RESULT_CLASS_CONSTANT,
    Language.CODE_COMPLETION_KIND_FUNCTION: Language.LOOKUP_RESULT_CLASS_METHOD,
}


def complete(code: str) -> dict[str, Any]:
    """Offers every name that fits the place. The editor filters them by what is typed."""
    line, owner = _place(code)
    code = code.replace(_CARET, "")
    if "#" in line:
        options = []
    elif owner and owner != "godot":
        options = _members(_class_of(owner, code), lambda name: not name.startswith("_"))
        if owner == "self":
            own = _plain(re.findall(r"(?:def |self\.|^    )(\w+)(?:\(| ?[=:])", code, re.M))
            options += [each | {"location": Language.LOCATION_LOCAL} for each in own]
    elif re.search(r"\bdef \w*$", line):
        options = _members(_base(code), lambda name: name.startswith("_"), virtual=True)
    else:
        options = _plain(name for name in dir(godot) if not name.startswith("_"))
        if not owner and not line.startswith("from godot"):
            words = re.findall(r"\b[^\W\d]\w{2,}", code)
            options += _plain([*keyword.kwlist, *dir(builtins), *words])
    unique = {option["display"]: option for option in reversed(options)}
    return {"result": godot.OK, "force": False, "call_hint": "", "options": list(unique.values())}


def look_up(code: str, symbol: str) -> dict[str, Any]:
    """Where Ctrl+click leads: a line of this file, or a page of the engine's help."""
    _, owner = _place(code)
    code = code.replace(_CARET, "")
    if owner in (None, "self") and (line := outline.line_of(symbol, code)) > 0:
        return _found(Language.LOOKUP_RESULT_SCRIPT_LOCATION, location=line)
    if owner in (None, "godot") and _engine_type(symbol):
        return _found(Language.LOOKUP_RESULT_CLASS, class_name=symbol)
    for cls in getattr(_class_of(owner or "", code), "__mro__", ()):
        if symbol in vars(cls) and cls.__module__ == "godot":
            kind = _LOOKUPS[_kind(vars(cls)[symbol])]
            return _found(kind, class_name=cls.__name__, class_member=symbol)
    return {"result": godot.ERR_CANT_RESOLVE, "type": 0}


def _found(kind: int, **details: object) -> dict[str, Any]:
    return {"result": godot.OK, "type": kind, **details}


def _place(code: str) -> tuple[str, str | None]:
    """The line up to the caret, and what stands before the last dot."""
    line = code.partition(_CARET)[0].rpartition("\n")[2]
    asking = _ASKING.search(line)
    return line, asking["owner"] if asking else None


def _class_of(owner: str, code: str) -> type | None:
    if owner in ("self", "super"):
        return _base(code)
    name = owner.rpartition(".")[2]
    declared = rf"\b{name}(?:: *| *= *(?:onready\(|export\()?)(?:godot\.)?(\w+)"
    candidates = [name, *re.findall(declared, code)] if name else []
    return next(filter(None, map(_engine_type, candidates)), None)


def _base(code: str) -> type | None:
    bases = re.findall(r"^class \w+\((?:godot\.)?(\w+)", code, re.MULTILINE)
    return next(filter(None, map(_engine_type, reversed(bases))), None)


def _engine_type(name: str) -> type | None:
    if name in _api.packed_classes:
        return _classes.class_for(name)  # type: ignore[no-any-return]
    found = getattr(godot, name, None) if name[:1].isupper() else None
    return found if isinstance(found, type) else None


def _members(cls: type | None, wanted: Any, virtual: bool = False) -> list[dict[str, Any]]:
    return [
        _option(name, _kind(member))
        for each in getattr(cls, "__mro__", ())
        if each.__module__ == "godot" or (each is ObjectBase and not virtual)
        for name, member in vars(each).items()
        if wanted(name) and (not virtual or member is _classes.do_nothing)
    ]


def _kind(member: object) -> int:
    return _MEMBER_KINDS.get(type(member), Language.CODE_COMPLETION_KIND_FUNCTION)


def _plain(names: Iterable[str]) -> list[dict[str, Any]]:
    kinds = (Language.CODE_COMPLETION_KIND_VARIABLE, Language.CODE_COMPLETION_KIND_CLASS)
    return [_option(name, kinds[name in _api.packed_classes]) for name in names]


def _option(name: str, kind: int) -> dict[str, Any]:
    return {
        "kind": kind,
        "display": name,
        "insert_text": name,
        "font_color": godot.Color.WHITE,
        "icon": None,
        "default_value": None,
        "location": Language.LOCATION_OTHER,
    }
