"""Completion and go-to-definition, in the forms that the script editor takes."""

import builtins
import functools
import keyword
import re
from collections.abc import Iterable
from typing import Any

import _godot
import godot
from godot import ScriptLanguageExtension as Language
from godot import _api, _classes, _values
from godot._editor import highlighter, inference

_CARET = "\uffff"
_IMPORTING = re.compile(r"^from godot import (\([^)]*|.*)\Z", re.MULTILINE)
_JEDI_KINDS = {
    "function": Language.CODE_COMPLETION_KIND_FUNCTION,
    "class": Language.CODE_COMPLETION_KIND_CLASS,
    "module": Language.CODE_COMPLETION_KIND_FILE_PATH,
}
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


def complete(code: str, path: str) -> dict[str, Any]:
    """Offers every name that fits the place. The editor filters them by what is typed."""
    before, _, after = code.partition(_CARET)
    line = before.rpartition("\n")[2]
    stem = re.sub(r"\w*$", "", line)
    spans, _ = highlighter.scan(line, "")
    hint = ""
    if spans and spans[-1][1] == "comment":
        options = []
    elif stem.endswith("godot.") or _IMPORTING.search(before):
        options = _plain(_engine_names())
    elif stem.endswith(".") or stem.lstrip().startswith(("from ", "import ")):
        found = inference.members(before.removesuffix(line) + stem, after, path)
        owner = re.search(r"(?<![\w.])(\w+)\.$", stem)
        if not found and owner and _engine_type(owner[1]):  # Its import may come later.
            found = inference.members(f"from godot import {owner[1]}\n{owner[0]}", "", path)
        wants_private = line.startswith("_", len(stem))
        options = [_member(*each) for each in found if wants_private or each[0][0] != "_"]
    elif stem.endswith("def "):
        options = _virtuals(_base(code))
    else:
        words = re.findall(r"\b[^\W\d]\w{2,}", before.removesuffix(line) + stem + after)
        options = _plain([*_engine_names(), *keyword.kwlist, *dir(builtins), *words])
        if stem.rstrip().endswith(("(", ",")):
            hint = inference.call_hint(before, after, path, _CARET)
    unique = {option["display"]: option for option in reversed(options)}
    return {"result": godot.OK, "force": False, "call_hint": hint, "options": list(unique.values())}


def look_up(code: str, symbol: str, path: str) -> dict[str, Any]:
    """Where Ctrl+click leads: a line of a script, or a page of the engine's help."""
    before, _, after = code.partition(_CARET)
    found = inference.definition(before, after, path)
    is_overriding = re.search(r"\bdef \w*\Z", before)
    if is_overriding and (page := _help_for(_base(code), symbol)):
        return page
    if found and found.path:
        script = None if found.path == path else godot.load(found.path)
        kind = Language.LOOKUP_RESULT_SCRIPT_LOCATION
        return _found(kind, script=script, script_path=found.path, location=found.line)
    name = found.name if found else symbol
    if found and (page := _help_for(_engine_type(found.engine_class), name)):
        return page
    if name in _api.packed_classes or name in _values.BY_NAME:
        return _found(Language.LOOKUP_RESULT_CLASS, class_name=name)
    if found and (name in _api.utilities or isinstance(getattr(godot, name, None), int)):
        is_function = name in _api.utilities
        kind = _LOOKUPS[_kind(None if is_function else 0)]
        return _found(kind, class_name="@GlobalScope", class_member=name)
    return {"result": godot.ERR_CANT_RESOLVE, "type": 0}


def _help_for(owner: type | None, name: str) -> dict[str, Any] | None:
    for cls in getattr(owner, "__mro__", ()):
        if name in vars(cls) and cls.__module__ == "godot":
            kind = _LOOKUPS[_kind(vars(cls)[name])]
            return _found(kind, class_name=cls.__name__, class_member=name.removesuffix("_"))
    return None


def _found(kind: int, **details: object) -> dict[str, Any]:
    return {"result": godot.OK, "type": kind, **details}


@functools.cache
def _engine_names() -> list[str]:
    return [name for name in dir(godot) if not name.startswith("_")]


def _base(code: str) -> type | None:
    bases = re.findall(r"^class \w+\((?:godot\.)?(\w+)", code, re.MULTILINE)
    return next(filter(None, map(_engine_type, reversed(bases))), None)


def _engine_type(name: str) -> type | None:
    if name in _api.packed_classes:
        return _classes.class_for(name)  # type: ignore[no-any-return]
    found = getattr(godot, name, None) if name[:1].isupper() else None
    return found if isinstance(found, type) else None


def _virtuals(cls: type | None) -> list[dict[str, Any]]:
    members = (each for base in getattr(cls, "__mro__", ()) for each in vars(base).items())
    return [_option(name, _kind(each)) for name, each in members if each is _classes.do_nothing]


def _member(name: str, kind: str, is_engines: bool) -> dict[str, Any]:
    usual = Language.CODE_COMPLETION_KIND_MEMBER
    shown = (
        Language.CODE_COMPLETION_KIND_CONSTANT if name.isupper() else _JEDI_KINDS.get(kind, usual)
    )
    return _option(name, shown) | ({} if is_engines else {"location": Language.LOCATION_LOCAL})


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
