"""The little that the addon does to the editor itself."""

from typing import Any

import godot
from godot._editor import highlighter, outline
from godot._script.script import PythonScript

_INDENT = 4
_USES_SPACES = "pythonscript_uses_spaces"


def install() -> None:
    # The editor is there already if it has only now found the addon.
    if godot.Engine.has_singleton("EditorInterface"):
        godot.Callable(_wait_for_help).call_deferred()


def editor_ready() -> None:
    editor = godot.EditorInterface
    editor.get_script_editor().register_syntax_highlighter(highlighter.PythonHighlighter())
    editor.get_script_editor().editor_script_changed.connect(_note_indentation)
    editor.get_editor_settings().settings_changed.connect(_indent, godot.Object.CONNECT_DEFERRED)
    _note_indentation(editor.get_script_editor().get_current_script())


def move_into_class(method: str) -> None:
    """The editor appends a signal's method to the file, whose class may have ended earlier."""
    script, text = godot.EditorInterface.get_script_editor().get_current_script(), _current_text()
    if not isinstance(script, PythonScript) or text is None:
        return
    before, found, after = text.text.rpartition(method.lstrip().partition("\n")[0])
    if not found or after.split() != ["pass"]:
        return
    if placed := outline.with_method(before.rstrip() + "\n", method):
        text.text, line = placed
        text.set_caret_line(line)
        script.source_code = text.text
        godot.ResourceSaver.save(script)
        text.tag_saved_version()


def _wait_for_help() -> None:
    """A new extension makes the editor rebuild its help on a thread, and `--import` crashes
    if it quits first. Asking about any script's help waits for that thread."""

    class Probe(godot.RefCounted):
        pass

    godot.EditorInterface.get_script_editor().clear_docs_from_script(Probe().get_script())


def _current_text() -> Any:
    editor = godot.EditorInterface.get_script_editor().get_current_editor()
    return editor.get_base_editor() if editor else None


def _note_indentation(script: object) -> None:
    if isinstance(script, PythonScript) and (text := _current_text()):
        text.set_meta(_USES_SPACES, "\n\t" not in script.source_code)
        _indent()


def _indent() -> None:
    """Or saving would turn a file's spaces into tabs, which the editor prefers."""
    for editor in godot.EditorInterface.get_script_editor().get_open_script_editors():
        text: Any = editor.get_base_editor()
        if text.has_meta(_USES_SPACES):
            text.indent_use_spaces, text.indent_size = text.get_meta(_USES_SPACES), _INDENT
