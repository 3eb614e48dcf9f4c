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
    TupleExpr,
    TypeInfo,
    Var,
)
from mypy.semanal import refers_to_fullname
from mypy.types import AnyType, Instance, TypeOfAny, get_proper_type
from mypyc.irbuild.util import is_dataclass, is_dataclass_decorator, is_implicit_extension_class


def choose_kinds(classes: list[ClassDef], metaclass: TypeInfo) -> None:
    """`metaclass` is the built-in `type`."""
    compiled = {each.info for each in classes}
    ordinary = _with_relatives(
        {each.info for each in classes if _must_be_ordinary(each, compiled)}, compiled
    )
    extensible = {base for info in compiled if _is_open(info) for base in info.mro}
    for each in classes:
        _hide_object_annotations(each)
        if each.info in ordinary:
            _restore_cached_properties(each)
            _drop_slots_beside_properties(each)
            # mypyc makes no native class of one whose metaclass it does not know to be harmless.
            if is_implicit_extension_class(each)[0]:
                each.info.metaclass_type = Instance(metaclass, [])
        elif each.info in extensible:
            each.decorators.append(
                _mypyc_attr("allow_interpreted_subclasses", "serializable", "weakrefs")
            )


def check_protocols_by_shape(expressions: Iterable[Expression]) -> None:
    """mypyc's own `isinstance` would accept only the classes that inherit from a protocol."""
    for each in expressions:
        if isinstance(each, CallExpr) and refers_to_fullname(each.callee, "builtins.isinstance"):
            _hide_protocols(each.args[-1])


def _hide_protocols(kinds: Expression) -> None:
    if isinstance(kinds, TupleExpr):
        for item in kinds.items:
            _hide_protocols(item)
    elif isinstance(kinds, RefExpr) and isinstance(kinds.node, TypeInfo) and kinds.node.is_protocol:
        kinds.node = Var(kinds.node.name)


def _is_open(info: TypeInfo) -> bool:
    """Whether an interpreted script may extend it."""
    return not (info.is_final or info.name.startswith("_"))


def _must_be_ordinary(definition: ClassDef, compiled: set[TypeInfo]) -> bool:
    info = definition.info
    body = definition.defs.body
    return (
        info.is_protocol
        or info.is_generic()
        or not is_implicit_extension_class(definition)[0]
        or len(info.bases) > 1
        or not compiled.issuperset(info.mro[:-1])
        or any(map(_is_cached_property, body))
        # A subclass with slots would hide the fields of a native dataclass from its methods.
        or (_is_open(info) if is_dataclass(definition) else any(map(_sets_default, body)))
    )


def _is_cached_property(statement: object) -> bool:
    return isinstance(statement, Decorator) and any(
        isinstance(each, RefExpr) and each.fullname == "functools.cached_property"
        for each in statement.original_decorators
    )


def _restore_cached_properties(definition: ClassDef) -> None:
    """mypy takes each for a plain property, which would work its value out again at each use."""
    for statement in definition.defs.body:
        if isinstance(statement, Decorator) and _is_cached_property(statement):
            statement.func.is_property = False
            statement.decorators = list(statement.original_decorators)


def _drop_slots_beside_properties(definition: ClassDef) -> None:
    """`dataclass(slots=True)` reads the bytecode of each property, and these have none."""
    if any(isinstance(each, Decorator) and each.func.is_property for each in definition.defs.body):
        for call in filter(is_dataclass_decorator, definition.decorators):
            if isinstance(call, CallExpr) and "slots" in call.arg_names:
                index = call.arg_names.index("slots")
                del call.args[index], call.arg_kinds[index], call.arg_names[index]


def _sets_default(statement: object) -> bool:
    """A native class would move the value to its instances, out of a subclass's reach."""
    if not isinstance(statement, AssignmentStmt) or isinstance(statement.rvalue, TempNode):
        return False
    name = statement.lvalues[0]
    if not isinstance(name, NameExpr) or not isinstance(name.node, Var):
        return False
    return not (name.node.is_classvar or name.node.is_final or name.name.startswith("__"))


def _hide_object_annotations(definition: ClassDef) -> None:
    """mypyc would look `object` up among the module's own names, and fail at the import."""
    for statement in definition.defs.body:
        if isinstance(statement, AssignmentStmt):
            annotation = get_proper_type(statement.type)
            if isinstance(annotation, Instance) and annotation.type.fullname == "builtins.object":
                statement.type = AnyType(TypeOfAny.special_form)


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
