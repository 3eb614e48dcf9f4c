"""Decides what kind of class mypyc makes of each, so that interpreted scripts notice little.

A native class keeps its attributes in a C struct, and is fast. An ordinary one is a Python class
with compiled methods. mypyc expects decorators for these choices, which would have to be imported
at run time, so they are made here on the checked syntax tree.
"""

from collections.abc import Iterable

from mypy.nodes import (
    ARG_NAMED,
    AssignmentStmt,
    CallExpr,
    ClassDef,
    Decorator,
    Expression,
    NameExpr,
    RefExpr,
    TempNode,
    TypeInfo,
    Var,
)
from mypy.types import Instance
from mypyc.irbuild.util import is_dataclass, is_implicit_extension_class

_PLAIN_BASES = ("builtins.object", "typing.Generic")


def choose_kinds(classes: list[ClassDef], metaclass: TypeInfo) -> None:
    """`metaclass` is the built-in `type`."""
    compiled = {each.info for each in classes}
    ordinary = _with_relatives(
        {each.info for each in classes if _must_be_ordinary(each, compiled)}, compiled
    )
    public = {info for info in compiled if not (info.is_final or info.name.startswith("_"))}
    extensible = {base for info in public for base in info.mro}
    for each in classes:
        if each.info in ordinary:
            # mypyc makes no native class of one whose metaclass it does not know to be harmless.
            if is_implicit_extension_class(each)[0]:
                each.info.metaclass_type = Instance(metaclass, [])
        elif each.info in extensible:
            each.decorators.append(_mypyc_attr("allow_interpreted_subclasses", "serializable"))


def _must_be_ordinary(definition: ClassDef, compiled: set[TypeInfo]) -> bool:
    info = definition.info
    return (
        info.is_protocol
        or not is_implicit_extension_class(definition)[0]
        or len(info.bases) > 1
        or any(base not in compiled and base.fullname not in _PLAIN_BASES for base in info.mro)
        or any(_is_cached_property(each) for each in definition.defs.body)
        or (not is_dataclass(definition) and any(map(_sets_default, definition.defs.body)))
    )


def _is_cached_property(statement: object) -> bool:
    """A native class would work its value out again at each use."""
    return isinstance(statement, Decorator) and any(
        isinstance(each, RefExpr) and each.fullname == "functools.cached_property"
        for each in statement.original_decorators
    )


def _sets_default(statement: object) -> bool:
    """A native class would move the value to its instances, out of a subclass's reach."""
    if not isinstance(statement, AssignmentStmt) or isinstance(statement.rvalue, TempNode):
        return False
    name = statement.lvalues[0]
    if not isinstance(name, NameExpr) or not isinstance(name.node, Var):
        return False
    return not (name.node.is_classvar or name.node.is_final or name.name.startswith("__"))


def _with_relatives(chosen: set[TypeInfo], compiled: set[TypeInfo]) -> set[TypeInfo]:
    """The two kinds cannot inherit from each other."""
    families = [compiled.intersection(info.mro) for info in compiled]
    while joining := [each for each in families if each & chosen and each - chosen]:
        chosen = chosen.union(*joining)
    return chosen


def _mypyc_attr(*options: str) -> CallExpr:
    values: Iterable[Expression] = (_name("builtins.True") for _ in options)
    callee = _name("mypy_extensions.mypyc_attr")
    return CallExpr(callee, list(values), [ARG_NAMED] * len(options), list(options))


def _name(fullname: str) -> NameExpr:
    name = NameExpr(fullname.rpartition(".")[2])
    name.fullname = fullname
    return name
