"""Rewrites a script as the module that mypyc compiles in its place.

The engine reads a script's classes, annotations and closures, which compiled ones lack. So the
source still runs, and only the bodies of its plain functions and methods are compiled. Each becomes
a function of the module, on the same lines. `godot/_compiled.py` hands them to the originals.

The bodies lose their annotations. mypy does not know the engine's types here, so it would guess
wrongly at others, and compiled code would raise where the source runs.
"""

import ast
import builtins
import re
import symtable
from collections.abc import Iterator
from importlib.util import decode_source

_PREFIX = "_body_"
# A closure tells the addon which object owns a connection. mypyc may run a generator too early.
_INTERPRETED_NODES = (
    *(ast.Lambda, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
    *(ast.Yield, ast.YieldFrom, ast.GeneratorExp),
)
_NAMES_OF_THE_FRAME = {"super", "locals", "vars", "dir", "eval", "exec", "breakpoint"}
_PRIVATE_NAME = re.compile(r"\b__\w*(?<!__)\b")
_TRACED_NAME = re.compile(rf'(Traceback\(".*?", "){_PREFIX}\d+_')


def rewrite(source: bytes) -> str | None:
    """None unless the source is that of a script."""
    try:
        tree = ast.parse(text := decode_source(source))
        symbols = symtable.symtable(text, "script", "exec").get_symbols()
    except SyntaxError:
        return None  # mypy says where.
    if not any(map(_is_exposed, tree.body)):
        return None
    original = text.split("\n")
    lines = [""] * len(original)
    rows = []
    # `import *` may hide any built-in function.
    has_star = any(isinstance(each, ast.alias) and each.name == "*" for each in ast.walk(tree))
    for function in _functions(tree):
        if _is_plain(function, original) and not has_star:
            name = f"{_PREFIX}{function.lineno}_{function.name}"
            rows.append(f"{function.lineno}: {name}")
            # The original keeps the defaults, so that each is worked out once.
            arguments = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
            lines[function.lineno - 1] = f"def {name}({', '.join(arguments)}):"
            span = slice(function.body[0].lineno - 1, function.end_lineno)
            lines[span] = original[span]
            _drop_annotations(function, lines)
    # Whatever the script defines or imports is found in its globals, as the interpreter finds it.
    names = {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)} - set(vars(builtins))
    names |= {each.get_name() for each in symbols if each.is_local() or each.is_declared_global()}
    declared = sorted(name for name in names if name.isidentifier() and not name.startswith("__"))
    lines.append(f"from typing import Any as {_PREFIX}any")
    lines += [f"{name}: {_PREFIX}any" for name in declared]
    return "\n".join([*lines, f"{_PREFIX}by_line: {_PREFIX}any = {{{', '.join(rows)}}}", ""])


def restore_names(c_code: str) -> str:
    """A traceback names each method as its script does."""
    return _TRACED_NAME.sub(r"\1", c_code)


def _is_exposed(statement: ast.stmt) -> bool:
    decorators = statement.decorator_list if isinstance(statement, ast.ClassDef) else []
    return any(re.match(r"(\w+\.)?exposed\b", ast.unparse(each)) for each in decorators)


def _functions(tree: ast.Module) -> Iterator[ast.FunctionDef]:
    for statement in tree.body:
        members = statement.body if isinstance(statement, ast.ClassDef) else [statement]
        yield from (each for each in members if isinstance(each, ast.FunctionDef))


def _is_plain(function: ast.FunctionDef, lines: list[str]) -> bool:
    arguments, first = function.args, function.body[0]
    inside = [each for statement in function.body for each in ast.walk(statement)]
    return not (
        function.decorator_list
        or getattr(function, "type_params", None)
        or arguments.vararg
        or arguments.kwarg
        or arguments.kwonlyargs
        or lines[first.lineno - 1][: first.col_offset].strip()  # The body shares the header's line.
        or any(map(_needs_interpreter, inside))
        or _PRIVATE_NAME.search(ast.unparse(function))  # Only a class mangles it.
    )


def _needs_interpreter(node: ast.AST) -> bool:
    if isinstance(node, ast.With) or (isinstance(node, ast.Try) and node.finalbody):
        # mypyc cannot jump out of these.
        return any(isinstance(each, ast.Break | ast.Continue) for each in ast.walk(node))
    if isinstance(node, ast.Name):
        return node.id in _NAMES_OF_THE_FRAME or node.id.startswith("__")
    return isinstance(node, _INTERPRETED_NODES)


def _drop_annotations(function: ast.FunctionDef, lines: list[str]) -> None:
    found = [each for each in ast.walk(function) if isinstance(each, ast.AnnAssign)]
    for each in sorted(found, key=lambda each: (each.lineno, each.col_offset), reverse=True):
        first, last = each.lineno - 1, (each.end_lineno or 0) - 1
        before = lines[first].encode()[: each.col_offset].decode()
        after = lines[last].encode()[each.end_col_offset :].decode()
        plain = ast.Assign([each.target], each.value, lineno=0) if each.value else ast.Pass()
        lines[first : last + 1] = [before + ast.unparse(plain) + after, *[""] * (last - first)]
