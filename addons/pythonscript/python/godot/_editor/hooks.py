"""The little that the addon does to the editor itself."""

import sys
from typing import Any

import godot
from godot import _importer
from godot._editor import highlighter, outline
from godot._script import modules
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
    editor.get_resource_filesystem().sources_changed.connect(_reload_changed_modules)


def _reload_changed_modules(any_were_imported: bool) -> None:
    """After an edit in another program, the editor reloads only the scripts that a scene uses."""
    for module in list(sys.modules.values()):
        loader = getattr(getattr(module, "__spec__", None), "loader", None)
        if not isinstance(loader, _importer.Loader) or not loader.path.endswith(".py"):
            continue
        if godot.FileAccess.file_exists(loader.path):
            stamp = hash(loader.get_data(loader.path))
            if stamp != loader.stamp and modules.imported(loader.path) is module:
                script = godot.load(loader.path)
                script.source_code = loader.get_source()
                script.reload(True)
                loader.stamp = stamp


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
