"""Colours Python in the script editor, with the editor's own palette."""

import builtins
import keyword
import re
from collections.abc import Iterator
from typing import Any

import godot
from godot import EditorSyntaxHighlighter, _api, _values

_CONTROL_FLOW = {
    *("if", "elif", "else", "for", "while", "break", "continue", "return", "pass"),
    *("try", "except", "finally", "raise", "with", "yield", "await"),
}
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    |(?P<string>[rRbBfFtTuU]{0,2}(?P<quote>'''|\"\"\"|'|"))
    |(?P<decorator>^\s*@[\w.]+)
    |(?P<number>\b\d[\w.]*)
    |(?P<name>\w+)
    |(?P<symbol>[^\w\s'"\#]+)""",
    re.VERBOSE,
)
_OTHER_SETTINGS = {"decorator": "gdscript/annotation", "def": "gdscript/function_definition"}


def is_control_flow(word: str) -> bool:
    return word in _CONTROL_FLOW


class PythonHighlighter(EditorSyntaxHighlighter):
    def __init__(self) -> None:
        self._colors: dict[str, Any] = {}
        self._open_quotes = [""]  # For each line so far, the long string that it starts inside.
        self._version = -1

    def _get_name(self) -> str:
        return "Python"

    def _get_supported_languages(self) -> list[str]:
        return ["Python"]

    def _create(self) -> "PythonHighlighter":
        return PythonHighlighter()

    def _update_cache(self) -> None:
        self._colors.clear()

    def _clear_highlighting_cache(self) -> None:
        self._version = -1

    def _get_line_syntax_highlighting(self, line: int) -> dict[int, Any]:
        text = self.get_text_edit()
        if self._version != text.get_version():
            self._version, self._open_quotes = text.get_version(), [""]
        while (known := len(self._open_quotes)) <= line:
            self._open_quotes.append(scan(text.get_line(known - 1), self._open_quotes[-1])[1])
        spans, _ = scan(text.get_line(line), self._open_quotes[line])
        return {start: {"color": self._color(kind)} for start, kind in spans}

    def _color(self, kind: str) -> Any:
        if kind not in self._colors:
            setting = f"text_editor/theme/highlighting/{_OTHER_SETTINGS.get(kind, kind)}_color"
            self._colors[kind] = godot.EditorInterface.get_editor_settings().get_setting(setting)
        return self._colors[kind]


def scan(line: str, quote: str) -> tuple[list[tuple[int, str]], str]:
    """Where each kind of token starts, and the long string that is open at the line's end."""
    spans = [(0, "string")] if quote else []
    position = 0
    while True:
        if quote:
            end = re.compile(rf"(?:\\.|[^\\])*?{quote}").match(line, position)
            if not end:
                return spans, quote if len(quote) == 3 else ""
            position = end.end()
        if not (token := _TOKEN.search(line, position)):
            return spans, ""
        spans.append((token.start(), next(_kinds(token, line))))
        quote, position = token["quote"] or "", token.end()


def _kinds(token: re.Match[str], line: str) -> Iterator[str]:
    """The first is the best."""
    name, before = token["name"], line[: token.start()].rstrip()
    is_member = before.endswith(".")
    if not name:
        yield token.lastgroup or "text"
    if keyword.iskeyword(name) or name == "self":
        yield "control_flow_keyword" if is_control_flow(name) else "keyword"
    if before.split()[-1:] == ["def"]:
        yield "def"
    if name in _api.packed_classes:
        yield "engine_type"
    if name in _values.BY_NAME or (not is_member and isinstance(vars(builtins).get(name), type)):
        yield "base_type"
    if line.startswith("(", token.end()):
        yield "function"
    yield "member_variable" if is_member else "text"
