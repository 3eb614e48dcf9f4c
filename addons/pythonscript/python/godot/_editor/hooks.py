"""The little that the addon does to the editor itself."""

from typing import Any

import godot
from godot._script.script import PythonScript

_INDENT = 4


def install() -> None:
    # The editor is there already if it has only now found the addon.
    if godot.Engine.has_singleton("EditorInterface"):
        godot.Callable(_wait_for_help).call_deferred()


def editor_ready() -> None:
    godot.EditorInterface.get_script_editor().editor_script_changed.connect(_indent_with_spaces)


def _wait_for_help() -> None:
    """A new extension makes the editor rebuild its help on a thread, and `--import` crashes
    if it quits first. Asking about any script's help waits for that thread."""

    class Probe(godot.RefCounted):
        pass

    godot.EditorInterface.get_script_editor().clear_docs_from_script(Probe().get_script())


def _indent_with_spaces(script: object) -> None:
    """Or saving would turn a file's spaces into tabs, which the editor prefers."""
    editor = godot.EditorInterface.get_script_editor().get_current_editor()
    if isinstance(script, PythonScript) and editor:
        text: Any = editor.get_base_editor()
        text.indent_use_spaces = "\n\t" not in script.source_code
        text.indent_size = _INDENT
