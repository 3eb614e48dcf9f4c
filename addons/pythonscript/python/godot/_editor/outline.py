"""Syntax errors and definitions of a source text."""

import ast
import re
import warnings
from typing import Any

_DEFINITION = re.compile(r"^[ \t]*(?:async[ \t]+)?def[ \t]+(\w+)", re.MULTILINE)


def validate(code: str, path: str) -> dict[str, Any]:
    """The dictionary that ScriptLanguageExtension._validate returns."""
    functions = [f"{each[1]}:{_line(code, each.start(1))}" for each in _DEFINITION.finditer(code)]
    result: dict[str, Any] = {"valid": True, "functions": functions}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            compile(code, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            result |= {"valid": False, "errors": [_error(error, path)]}
    return result | {"warnings": [_warning(each) for each in caught]}


def line_of(name: str, code: str) -> int:
    """Where a function or class attribute is defined, counted from 1; or -1."""
    pattern = rf"^[ \t]*(?:(?:async[ \t]+)?def[ \t]+({re.escape(name)})\b|{re.escape(name)} *[=:])"
    matches = list(re.finditer(pattern, code, re.MULTILINE))
    found = next((each for each in matches if each[1]), matches[0] if matches else None)
    return _line(code, found.start()) if found else -1


def statements(code: str) -> list[ast.stmt]:
    try:
        return ast.parse(code).body
    except (SyntaxError, ValueError):
        return []


def classes(code: str) -> list[ast.ClassDef]:
    return [node for node in statements(code) if isinstance(node, ast.ClassDef)]


def with_method(code: str, method: str) -> tuple[str, int] | None:
    """The code with a method at the end of its exposed class, and the index of its last line."""
    lines = code.split("\n")
    for cls in classes(code):
        if any("exposed" in ast.unparse(each) for each in cls.decorator_list):
            first, end = cls.body[0], cls.end_lineno or 0
            indent = lines[first.lineno - 1][: first.col_offset]
            if indent.isspace():
                added = ["", *method.replace("    ", indent).splitlines()]
                return "\n".join(lines[:end] + added + lines[end:]), end + len(added) - 1
    return None


def _line(code: str, offset: int) -> int:
    return code.count("\n", 0, offset) + 1


def _error(error: Exception, path: str) -> dict[str, Any]:
    line, column, message = 1, 1, str(error) or type(error).__name__
    if isinstance(error, SyntaxError):
        line, column, message = error.lineno or 1, error.offset or 1, error.msg
    return {"path": path, "line": line, "column": column, "message": message}


def _warning(warning: warnings.WarningMessage) -> dict[str, Any]:
    return {
        "start_line": warning.lineno,
        "end_line": warning.lineno,
        "code": 0,
        "string_code": warning.category.__name__,
        "message": str(warning.message),
    }
