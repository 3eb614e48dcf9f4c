"""Reads values out of JSON, and says which field is wrong and why."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from sys import maxsize
from typing import Any


class FieldError(ValueError):
    """A value that is missing or wrong."""


class NewerLevelError(FieldError):
    """A level that a later release may be able to read."""


def printable_name(name: str) -> str:
    """A name from a file, made fit for a message: short, and with nothing unprintable."""
    return "".join(letter if letter.isprintable() else "?" for letter in name[:40])


@dataclass(frozen=True, slots=True)
class Field:
    """A value from a file, and the path that names it in a message."""

    value: object
    path: str = ""

    def error(self, cause: str) -> FieldError:
        return FieldError(f"{self.path or 'top level'}: {cause}")

    def record(
        self, required: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, "Field"]:
        """An object that may hold only these fields. The case of their names does not matter."""
        fields: dict[str, Field] = {}
        for key, value in self._mapping().items():
            name = str(key).strip().lower()
            if name not in required and name not in optional:
                known = ", ".join([*required, *optional])
                field = Field(value, self._child(printable_name(name)))
                raise field.error(f"unknown field; known are {known}")
            field = Field(value, self._child(name))
            if name in fields:
                raise field.error("is given twice")
            fields[name] = field
        for name in required:
            if name not in fields:
                raise Field(None, self._child(name)).error("is missing")
        return fields

    def members(self) -> dict[str, "Field"]:
        """Whatever fields an object holds, under lower-case names."""
        return {
            name: Field(value, self._child(printable_name(name)))
            for name, value in self.as_dict().items()
        }

    def member(self, name: str, default: object = None) -> "Field":
        """One field of an object, which stands for `default` if it is absent."""
        return Field(self.as_dict().get(name, default), self._child(name))

    def as_dict(self) -> dict[str, Any]:
        """An object's unchecked values, under lower-case names."""
        return {str(key).lower(): value for key, value in self._mapping().items()}

    def items(self, fewest: int = 0, most: int = maxsize) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            raise self._expected("a list")
        if not fewest <= len(self.value) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most}"
            raise self.error(f"has {len(self.value)} entries, and needs {wanted}")
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def number(self, low: int | float, high: int | float) -> float:
        """Compiled code would show a whole limit as 7.0, if it were only a `float`."""
        if isinstance(self.value, bool) or not isinstance(self.value, int | float):
            raise self._expected("a number")
        if not low <= self.value <= high:
            raise self._expected(f"a number from {low} to {high}")
        return float(self.value)

    def integer(self, low: int, high: int) -> int:
        number = self.number(low, high)
        if not number.is_integer():
            raise self._expected("a whole number")
        return int(number)

    def boolean(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._expected("true or false")
        return self.value

    def text(self, longest: int = maxsize) -> str:
        if not isinstance(self.value, str):
            raise self._expected("a text")
        if len(self.value) > longest:
            raise self.error(f"is longer than {longest} characters")
        if any(0xD800 <= ord(letter) <= 0xDFFF for letter in self.value):
            raise self.error("holds half of a character")
        return self.value.strip()

    def choice(self, options: Collection[str]) -> str:
        """The option that the text names, in any case."""
        word = self.text(40).lower()
        for option in options:
            if option.lower() == word:
                return option
        raise self._expected(f"one of {', '.join(options)}")

    def _mapping(self) -> Mapping[Any, Any]:
        if not isinstance(self.value, Mapping):
            raise self._expected("an object")
        return self.value

    def _child(self, name: str) -> str:
        return f"{self.path}.{name}" if self.path else name

    def _expected(self, wanted: str) -> FieldError:
        kinds: dict[type, str] = {dict: "an object", list: "a list", type(None): "null"}
        found = kinds.get(type(self.value)) or repr(self.value)[:40]
        return self.error(f"expected {wanted}, found {found}")
