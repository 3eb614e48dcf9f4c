"""The engine's API dump, with the look-ups that both outputs need."""

import json
import keyword
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

Entry = dict[str, Any]

# The engine's numbers, then the two that src/engine.h adds.
NIL, INT, OBJECT, DICTIONARY, ARRAY, VARIANT, POINTER = 0, 2, 24, 27, 28, 39, 40
_PYTHON_OWN = ("Nil", "bool", "int", "float")


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def result_of(method: Entry) -> str:
    return str(method.get("return_type") or method.get("return_value", {}).get("type", "Nil"))


def accepts_none(argument: Entry) -> bool:
    return argument.get("meta") != "required"


class Api:
    def __init__(self, dump: Entry) -> None:
        self.classes: dict[str, Entry] = {each["name"]: each for each in dump["classes"]}
        self.singletons: list[str] = [each["name"] for each in dump["singletons"]]
        self.enums: list[Entry] = dump["global_enums"]
        self.utilities: list[Entry] = dump["utility_functions"]
        built_in: list[Entry] = dump["builtin_classes"]
        self.values = [each for each in built_in if each["name"] not in _PYTHON_OWN]
        names = [each["name"] for each in built_in]
        names.insert(OBJECT, "Object")
        self._numbers = {name: number for number, name in enumerate([*names, "Variant"])}

    @classmethod
    def read(cls, path: Path) -> Self:
        dump = json.loads(path.read_bytes())
        api = cls(dump)
        if dump["header"].get("precision") != "single" or api.number("Variant") != VARIANT:
            raise SystemExit("error: the addon needs a single-precision build of Godot 4")
        return api

    def number(self, name: str) -> int:
        """The number of the Variant type in which the engine passes a value of this type."""
        if name in self._numbers:
            return self._numbers[name]
        if name.endswith("*"):
            return POINTER
        prefixes = {"enum": INT, "bitfield": INT, "typedarray": ARRAY}
        return (prefixes | {"typeddictionary": DICTIONARY}).get(name.partition("::")[0], OBJECT)

    def ancestry(self, name: str) -> Iterator[Entry]:
        """The class, then its parents."""
        while name:
            yield self.classes[name]
            name = self.classes[name].get("inherits", "")

    def is_ref_counted(self, name: str) -> bool:
        return name in self.classes and self.classes[name]["is_refcounted"]

    def accessor(self, owner: str, prop: Entry, role: str) -> Entry | None:
        """A property's "getter" or "setter", if it is a public method of the usual shape."""
        count = ("index" in prop) + (role == "setter")
        for each in self.ancestry(owner):
            for method in each.get("methods", []):
                if method["name"] == prop.get(role) and not method["is_virtual"]:
                    arguments = method.get("arguments", [])
                    required = sum("default_value" not in argument for argument in arguments)
                    fits = required <= count <= len(arguments) and not method["is_static"]
                    return method if fits else None
        return None

    def properties(self, owner: str) -> list[Entry]:
        """Those that an attribute can stand for. A method of the same name wins."""
        methods = {m["name"] for each in self.ancestry(owner) for m in each.get("methods", [])}
        return [
            prop
            for prop in self.classes[owner].get("properties", [])
            if prop["name"].isidentifier() and prop["name"] not in methods
        ]
