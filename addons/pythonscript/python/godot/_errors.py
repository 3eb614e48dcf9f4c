"""Shows exceptions as the engine's script errors, in the console and the editor's Debugger."""

import sys
from collections.abc import Callable
from typing import Any

import _godot
import godot

_OWN_FOLDER = __file__.rpartition("_errors.")[0]
_HIDDEN_FILES = (_OWN_FOLDER, "godot/", "<frozen importlib", "importlib/")
# An attached debugger stops here. It gets the exception and its one-line title.
after_report: Callable[[BaseException, str], None] | None = None


def report(error: BaseException) -> None:
    if isinstance(error, SystemExit) and _quit(error.code):
        return
    import traceback

    from godot import _debugpy

    details = traceback.TracebackException.from_exception(error)
    own_frames = [each for each in details.stack if not each.filename.startswith(_HIDDEN_FILES)]
    if own_frames or isinstance(error, SyntaxError):
        details.stack[:] = own_frames
    places = [(each.name, each.filename, each.lineno) for each in details.stack]
    if isinstance(error, SyntaxError):
        places.append(("<module>", error.filename or "", error.lineno))
    function, file, line = "Python", "", 0
    for name, file_name, number in places:
        if (path := _debugpy.script_path(file_name)).startswith("res://"):
            function, file, line = name, path, number or 0
    lines = [each.rstrip("\n") for each in details.format()]
    # The Debugger lists an error under its first line.
    title = f"{type(error).__name__}: {details}".removesuffix(": ")
    report_text("\n".join([title, *lines]) if len(lines) > 1 else title, file, line, function)
    if after_report:
        after_report(error, title)


def report_text(text: str, file: str, line: int = 0, function: str = "<module>") -> None:
    printable = text.replace("\0", "\\0").encode(errors="backslashreplace").decode()
    _godot.print_script_error(printable, function, file, line)


def install_hooks() -> None:
    sys.excepthook = lambda kind, error, traceback: report(error)
    sys.unraisablehook = _report_unraisable


def remove_hooks() -> None:
    sys.excepthook, sys.unraisablehook = sys.__excepthook__, sys.__unraisablehook__


def _report_unraisable(unraisable: Any) -> None:
    report(unraisable.exc_value or RuntimeError(unraisable.err_msg))


def _quit(code: object) -> bool:
    """`sys.exit()` ends a game politely. It must not close the editor."""
    tree = godot.Engine.get_main_loop()
    if godot.Engine.is_editor_hint() or not isinstance(tree, godot.SceneTree):
        return False
    if code is not None and not isinstance(code, int):
        print(code, file=sys.stderr)
    tree.quit(code if isinstance(code, int) else int(code is not None))
    return True
