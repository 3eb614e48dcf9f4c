"""Stubs of the package's own Python, so that the stubs folder is all that a type checker needs."""

import ast
from pathlib import Path

_HEADER = "# Generated from the addon's sources.\n# mypy: ignore-errors\n"
_DECLARATIONS = (ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


def files(sources: Path) -> dict[str, str]:
    """The private subpackages are left out: no public name leads into them."""
    stubs = {"_godot.pyi": (sources / "_godot.pyi").read_text("utf-8")}
    for path in sorted((sources / "godot").glob("*.py")):
        module = ast.parse(path.read_bytes())
        module.body = _declarations(module.body)
        stubs[f"godot/{path.stem}.pyi"] = f"{_HEADER}{ast.unparse(module)}\n"
    return stubs


def _declarations(body: list[ast.stmt]) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    overloaded = set()
    for node in body:
        match node:
            case ast.If() if ast.unparse(node.test) == "TYPE_CHECKING":
                kept += _declarations(node.body)
            case ast.ClassDef():
                node.body = _declarations(node.body) or [ast.Pass()]
                kept.append(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                if "overload" in map(ast.unparse, node.decorator_list):
                    overloaded.add(node.name)
                elif node.name in overloaded:
                    continue
                docstring = node.body[:1] if ast.get_docstring(node) else []
                node.body = [*docstring, ast.Expr(ast.Constant(...))]
                kept.append(node)
            case ast.Expr(value=ast.Constant()):
                kept.append(node)
            case _ if isinstance(node, _DECLARATIONS):
                kept.append(node)
    return kept
