"""Describes a module's public names as plain data, so that two releases can be compared."""

import ast
import enum
import inspect
from pathlib import Path


def describe_module(module):
    """The public names that the module's source defines, or lists in `__all__`."""
    names = set(getattr(module, "__all__", ()))
    for node in ast.walk(_top_level(module)):
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                names.add(name)
    return {name: describe(getattr(module, name)) for name in sorted(names) if name[0] != "_"}


def describe(value):
    if inspect.isfunction(value):
        return {"parameters": _parameters(value)}
    if not inspect.isclass(value) or not value.__module__.startswith("scripts."):
        return {}
    if issubclass(value, enum.Enum):
        return {"values": {member.name: member.value for member in value}}
    members = {name: _member(value, name) for name in _member_names(value) if name[0] != "_"}
    if issubclass(value, Exception):
        return {"catches": [base.__name__ for base in value.__mro__[1:-1]]}
    if getattr(value, "_is_protocol", False):
        return {"members": members}
    return {"parameters": _parameters(value), "members": members}


def _top_level(module):
    tree = ast.parse(Path(module.__file__).read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            node.body = []
        elif isinstance(node, ast.comprehension):
            node.target = ast.Constant(None)
    return tree


def _member_names(kind):
    """Methods, properties, fields, and the attributes that methods assign to `self`."""
    names = set(getattr(kind, "__dataclass_fields__", ()))
    for base in kind.__mro__:
        if base.__module__.startswith("scripts."):
            names |= vars(base).keys()
            for node in ast.walk(ast.parse(inspect.getsource(base))):
                match node:
                    case ast.Attribute(ast.Name("self"), name, ast.Store()):
                        names.add(name)
    return sorted(names)


def _member(kind, name):
    value = getattr(kind, name, None)
    if not inspect.isfunction(value):
        return {}
    is_static = isinstance(inspect.getattr_static(kind, name), staticmethod)
    return {"parameters": _parameters(value)[0 if is_static else 1 :], "static": is_static}


def _parameters(function):
    """Each as `name`, `name=default`, `/name` if positional only or `*name` if keyword only."""
    marks = {inspect.Parameter.POSITIONAL_ONLY: "/", inspect.Parameter.KEYWORD_ONLY: "*"}
    described = []
    for parameter in inspect.signature(function).parameters.values():
        default = parameter.default
        shown = sorted(default) if isinstance(default, frozenset) else default
        ending = "" if default is parameter.empty else f"={shown!r}"
        described.append(f"{marks.get(parameter.kind, '')}{parameter.name}{ending}")
    return described
