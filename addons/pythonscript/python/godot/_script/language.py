"""Python's answers to the engine and the script editor."""

import keyword
from collections.abc import Callable, Sequence
from typing import Any

import _godot
import godot
from godot import ScriptLanguageExtension, _loans, _tasks
from godot._script import extension, resource_format
from godot._script.debugging import DebuggerAnswers
from godot._script.script import PythonScript, loaded_scripts


class PythonLanguage(DebuggerAnswers, ScriptLanguageExtension):
    def __init__(self) -> None:
        self.at_first_frame: list[Callable[[], None]] = []

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return "PythonScript"

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _create_script(self) -> PythonScript:
        return extension.create(PythonScript)

    def _frame(self) -> None:
        while self.at_first_frame:
            self.at_first_frame.pop(0)()
        _tasks.tidy()
        _loans.end_frame()
        if self._tracer:
            self._tracer.look_for_breakpoints()
        _godot.collect_released()

    def _add_global_constant(self, name: str, value: object) -> None:
        godot.globals._announced[name] = value

    _add_named_global_constant = _add_global_constant

    def _remove_named_global_constant(self, name: str) -> None:
        godot.globals._announced.pop(name, None)

    def _reload_all_scripts(self) -> None:
        self._reload_scripts(loaded_scripts(), True)

    def _reload_scripts(self, scripts: Sequence[Any], soft_reload: bool) -> None:
        """The editor has saved these, and tells the running game."""
        for script in scripts:
            if isinstance(script, PythonScript) and script.resource_path:
                script.source_code = resource_format.read_source(script.resource_path)
                script.reload(soft_reload)

    def _reload_tool_script(self, script: godot.Script, soft_reload: bool) -> None:
        script.reload(soft_reload)

    def _handles_global_class_type(self, type: str) -> bool:
        return type == "PythonScript"

    def _get_global_class_name(self, path: str) -> dict[str, Any]:
        from godot._editor import declarations

        return declarations.global_class(path)

    def _get_reserved_words(self) -> list[str]:
        return [*keyword.kwlist, "match", "case", "self"]

    def _is_control_flow_keyword(self, word: str) -> bool:
        from godot._editor import highlighter

        return highlighter.is_control_flow(word)

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _preferred_file_name_casing(self) -> int:
        return self.SCRIPT_NAME_CASING_SNAKE_CASE

    def _supports_documentation(self) -> bool:
        return True

    def _is_using_templates(self) -> bool:
        return True

    def _can_make_function(self) -> bool:
        return True

    def _open_in_external_editor(self, script: godot.Script, line: int, column: int) -> int:
        return godot.ERR_UNAVAILABLE

    def _auto_indent_code(self, code: str, from_line: int, to_line: int) -> str:
        return code  # In Python, indentation is the author's to decide.

    def _get_built_in_templates(self, base: str) -> list[dict[str, Any]]:
        from godot._editor import templates

        return templates.offered_for(base)

    def _make_template(self, template: str, class_name: str, base: str) -> PythonScript:
        from godot._editor import templates

        script = self._create_script()
        script.source_code = templates.fill(template, class_name, base)
        return script

    def _make_function(self, class_name: str, name: str, arguments: Sequence[str]) -> str:
        from godot._editor import hooks, templates

        method = templates.method(name, arguments)
        godot.Callable(hooks.move_into_class).call_deferred(method)
        return method

    def _find_function(self, name: str, code: str) -> int:
        from godot._editor import outline

        return outline.line_of(name, code)

    def _validate(self, code: str, path: str, *wanted: bool) -> dict[str, Any]:
        from godot._editor import outline

        return outline.validate(code, path)

    def _complete_code(self, code: str, path: str, owner: godot.Object) -> dict[str, Any]:
        from godot._editor import completion

        return completion.complete(code, path)

    def _lookup_code(self, code: str, symbol: str, path: str, owner: object) -> dict[str, Any]:
        from godot._editor import completion

        return completion.look_up(code, symbol, path)
