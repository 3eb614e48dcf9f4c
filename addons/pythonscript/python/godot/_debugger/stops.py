"""Holds a thread in the engine's debugger, and answers its questions about the stack."""

import threading
from types import FrameType, ModuleType, TracebackType
from typing import Any

import _godot
from godot import EngineDebugger, _exports, _importer
from godot._script import extension, language

Level = tuple[FrameType, int]
_MOST_ITEMS, _DEEPEST, _LONGEST_TEXT = 200, 4, 1000
_ENGINE_VALUES = (bool, float, str, bytes, type(None), *_godot.value_types.values())


class _Stop(threading.local):
    reason = ""
    levels: tuple[Level, ...] = ()
    shown: FrameType | None = None


current = _Stop()


def is_of_project(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(_importer.ROOT)


def at_frame(frame: FrameType | None, reason: str = "Breakpoint") -> None:
    _hold(_callers(frame), reason, is_error=False)


def at_exception(traceback: TracebackType | None, reason: str) -> None:
    """Its frames have ended, but they keep their variables."""
    outer = _callers(traceback.tb_frame.f_back) if traceback else []
    inner: list[Level] = []
    while traceback:
        if is_of_project(traceback.tb_frame):
            inner.insert(0, (traceback.tb_frame, traceback.tb_lineno))
        traceback = traceback.tb_next
    if inner:
        _hold(inner + outer, reason, is_error=True)


def locals_at(level: int) -> dict[str, Any]:
    frame = current.shown = current.levels[level][0]
    names = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
    names.pop("self", None)  # It shows among the members.
    return _listing("locals", names)


def members_at(level: int) -> dict[str, Any]:
    instance = current.levels[level][0].f_locals.get("self")
    declared = (each for cls in type(instance).__mro__ for each in vars(cls).items())
    defaults = {n: each.default() for n, each in declared if isinstance(each, _exports.Export)}
    return _listing("members", defaults | dict(getattr(instance, "__dict__", {})))


def globals_shown() -> dict[str, Any]:
    """The engine names no level here, but it has just asked for that level's locals."""
    names = current.shown.f_globals if current.shown else {}
    data = {n: v for n, v in names.items() if not (callable(v) or isinstance(v, ModuleType))}
    return _listing("globals", data)


def instance_at(level: int) -> int:
    """The engine evaluates an expression only on an instance, so a function borrows a caller's."""
    handles = (_godot.handle_of(frame.f_locals.get("self")) for frame, _ in current.levels[level:])
    return next(filter(None, handles), 0)


def _callers(frame: FrameType | None) -> list[Level]:
    levels = []
    while frame:
        if is_of_project(frame):
            levels.append((frame, frame.f_lineno))
        frame = frame.f_back
    return levels


def _hold(levels: list[Level], reason: str, is_error: bool) -> None:
    if current.levels or not levels:  # The debugger's own questions may run scripts.
        return
    current.levels, current.reason = tuple(levels), reason
    try:
        EngineDebugger.script_debug(extension.single(language.PythonLanguage), True, is_error)
    finally:
        current.levels, current.reason, current.shown = (), "", None


def _listing(key: str, names: dict[str, Any]) -> dict[str, Any]:
    shown = [name for name in names if not name.startswith("__")]
    return {key: shown, "values": [_displayed(names[name], _DEEPEST) for name in shown]}


def _displayed(value: Any, depth: int) -> Any:
    """A Variant that the editor can show. What has none shows as its `repr`."""
    if type(value) in _ENGINE_VALUES or _godot.is_alive(value):
        return value
    if type(value) is int and value.bit_length() < 64:
        return value
    if depth and type(value) in (list, tuple) and len(value) <= _MOST_ITEMS:
        return [_displayed(each, depth - 1) for each in value]
    if depth and type(value) is dict and len(value) <= _MOST_ITEMS:
        return {_displayed(key, 0): _displayed(each, depth - 1) for key, each in value.items()}
    try:
        return repr(value)[:_LONGEST_TEXT]
    except Exception as error:
        return f"<a {type(value).__name__} whose repr raises {type(error).__name__}>"
