"""Stubs of the built-in types."""

from collections.abc import Iterator

from . import stub_members as members
from .annotations import PACKED_ITEMS, given, taken
from .api import Api, Entry

_OPERATORS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod"},
    **{"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "unary-": "neg", "unary+": "pos"},
}
_BASES = {
    "Array": "(_abc.MutableSequence[_T])",
    "Dictionary": "(_abc.MutableMapping[_K, _T])",
    **{name: f"(_abc.MutableSequence[{item}])" for name, item in PACKED_ITEMS.items()},
}
# Where the Python half changes or adds to the engine's method, these lines stand for it.
_OWN_LINES = {
    "Signal": ["def __await__(self) -> _abc.Generator[_Any, _Any, _Any]: ..."],
    "Callable": ["def __call__(self, *args: _Any) -> _Any: ..."],
    "Array": ["def __init__(self, items: _abc.Iterable[_T] = ..., /, *typing: _Any) -> None: ..."],
    "Dictionary": [
        "def __init__(self, items: _abc.Mapping[_K, _T] = ..., /, *typing: _Any) -> None: ...",
        "def __getitem__(self, key: _K) -> _T: ...",
        "def __setitem__(self, key: _K, value: _T) -> None: ...",
        "def __delitem__(self, key: _K) -> None: ...",
        "def __iter__(self) -> _abc.Iterator[_K]: ...",
        "def __len__(self) -> int: ...",
    ],
}


def value_class(api: Api, entry: Entry) -> Iterator[str]:
    name = entry["name"]
    yield f"class {name}{_BASES.get(name, '')}:"
    yield from members.indented(_body(api, entry))


def _body(api: Api, entry: Entry) -> Iterator[str]:
    name = entry["name"]
    yield from _OWN_LINES.get(name, [])
    if name in PACKED_ITEMS:
        items = f"_abc.Iterable[{PACKED_ITEMS[name]}] | _Buffer"
        yield f"def __init__(self, items: {items} = ..., /) -> None: ..."
        yield "def __buffer__(self, flags: int, /) -> memoryview: ..."
    elif name not in _BASES:
        yield from _constructors(api, entry)
    yield from members.enum_lines(entry.get("enums", []))
    for constant in entry.get("constants", []):
        yield f"{constant['name']}: _Final[{given(api, constant['type'])}]"
    for member in entry.get("members", []):
        yield f"{member['name']}: {member['type']}"
    for method in entry.get("methods", []):
        yield from members.method_lines(api, method)
    yield from _operators(api, entry)
    if "indexing_return_type" in entry and name not in ("String", "Dictionary"):
        yield from _items(name, given(api, entry["indexing_return_type"]))


def _constructors(api: Api, entry: Entry) -> Iterator[str]:
    for constructor in entry["constructors"]:
        listed = members.parameters(api, constructor)
        yield "@_overload"
        yield f"def __init__({', '.join(['self', *listed, '/'])}) -> None: ..."
    if "members" in entry:
        listed = [f"{each['name']}: {each['type']} = ..." for each in entry["members"]]
        yield "@_overload"
        yield f"def __init__(self, *, {', '.join(listed)}) -> None: ..."


def _operators(api: Api, entry: Entry) -> Iterator[str]:
    for symbol, name in _OPERATORS.items():
        forms = [each for each in entry["operators"] if each["name"] == symbol]
        for form in forms:
            right = form.get("right_type")
            if right:
                other = given(api, right) if len(forms) > 1 else taken(api, right)
            yield from ["@_overload"] * (len(forms) > 1)
            listed = f"self, other: {other}, /" if right else "self"
            yield f"def __{name}__({listed}) -> {given(api, form['return_type'])}: ..."
    if entry["name"].startswith("Vector") or entry["name"] in ("Quaternion", "Color"):
        yield f"def __rmul__(self, other: float, /) -> {entry['name']}: ..."


def _items(name: str, item: str) -> Iterator[str]:
    item = "_T" if name == "Array" else item
    if name in _BASES:
        yield from ("@_overload", "def __getitem__(self, index: slice) -> _Self: ...", "@_overload")
    yield f"def __getitem__(self, index: int) -> {item}: ..."
    yield f"def __setitem__(self, index: int, item: {item}) -> None: ..."
    yield "def __delitem__(self, index: int) -> None: ..."
    yield f"def __iter__(self) -> _abc.Iterator[{item}]: ..."
    yield "def __len__(self) -> int: ..."
