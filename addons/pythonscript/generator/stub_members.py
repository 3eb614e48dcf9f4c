"""The lines of a stub that classes and built-in types have in common."""

from collections.abc import Iterable, Iterator

from .annotations import given, taken
from .api import Api, Entry, accepts_none, python_name, result_of


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines] or ["    ..."]


def parameters(api: Api, method: Entry) -> list[str]:
    result = []
    for argument in method.get("arguments", []):
        # A script's override may rely on what the engine passes.
        if method.get("is_virtual"):
            annotation = given(api, argument["type"])
        else:
            annotation = taken(api, argument["type"], accepts_none(argument))
        default = " = ..." if "default_value" in argument else ""
        result.append(f"{python_name(argument['name'])}: {annotation}{default}")
    if method.get("is_virtual") and result:
        result.append("/")
    return [*result, "*args: _Any"] if method.get("is_vararg") else result


def function(api: Api, method: Entry, first: list[str], result: str | None = None) -> str:
    listed = ", ".join(first + parameters(api, method))
    result = result or given(api, result_of(method))
    return f"def {python_name(method['name'])}({listed}) -> {result}: ..."


def method_lines(api: Api, method: Entry, result: str | None = None) -> Iterator[str]:
    if method.get("is_static"):
        yield "@staticmethod"
    yield function(api, method, [] if method.get("is_static") else ["self"], result)


def attribute(name: str, getter: str, setter: str | None) -> Iterator[str]:
    if getter == setter:
        yield f"{name}: {getter}"
        return
    yield from ("@_builtins.property", f"def {name}(self) -> {getter}: ...")
    if setter:
        yield from (f"@{name}.setter", f"def {name}(self, value: {setter}) -> None: ...")


def enum_class(enum: Entry) -> Iterator[str]:
    base = "IntFlag" if enum.get("is_bitfield") else "IntEnum"
    yield f"class {enum['name'].rpartition('.')[2]}(_enum.{base}):"
    yield from indented(f"{value['name']} = {value['value']}" for value in enum["values"])


def enum_constants(enum: Entry) -> Iterator[str]:
    return (f"{value['name']}: _Final[int]" for value in enum["values"])


def enum_lines(enums: Iterable[Entry]) -> Iterator[str]:
    for enum in enums:
        yield from enum_class(enum)
        yield from enum_constants(enum)
