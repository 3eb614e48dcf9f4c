"""Reads values out of JSON, and says which field is wrong and why."""

from collections.abc import Collection
from dataclasses import dataclass


class FieldError(ValueError):
    """A value that is missing or wrong."""


def shown(name: str) -> str:
    """A name from a file, made fit for a message: short, and with nothing unprintable."""
    return "".join(letter if letter.isprintable() else "?" for letter in name[:40])


@dataclass(frozen=True, slots=True)
class Field:
    value: object
    path: str = ""

    def error(self, cause: str) -> FieldError:
        return FieldError(f"{self.path or 'top level'}: {cause}")

    def record(
        self, required: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, "Field"]:
        """An object's fields. The case of their names does not matter."""
        if not isinstance(self.value, dict):
            raise self._expected("an object")
        fields: dict[str, Field] = {}
        for key, value in self.value.items():
            name = str(key).strip().lower()
            if name not in required and name not in optional:
                known = ", ".join([*required, *optional])
                field = Field(value, self._child(shown(name)))
                raise field.error(f"unknown field; known are {known}")
            field = Field(value, self._child(name))
            if name in fields:
                raise field.error("is given twice")
            fields[name] = field
        for name in required:
            if name not in fields:
                raise Field(None, self._child(name)).error("is missing")
        return fields

    def items(self, fewest: int, most: int) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            raise self._expected("a list")
        if not fewest <= len(self.value) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most}"
            raise self.error(f"has {len(self.value)} entries, and needs {wanted}")
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def number(self, low: float, high: float) -> float:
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

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str):
            raise self._expected("a text")
        if len(self.value) > longest:
            raise self.error(f"is longer than {longest} characters")
        if any("\ud800" <= letter <= "\udfff" for letter in self.value):
            raise self.error("holds half of a character")
        return self.value.strip()

    def choice(self, options: Collection[str]) -> str:
        word = self.text(40).lower()
        if word not in options:
            raise self._expected(f"one of {', '.join(options)}")
        return word

    def _child(self, name: str) -> str:
        return f"{self.path}.{name}" if self.path else name

    def _expected(self, wanted: str) -> FieldError:
        kinds: dict[type, str] = {dict: "an object", list: "a list", type(None): "null"}
        found = kinds.get(type(self.value)) or repr(self.value)[:40]
        return self.error(f"expected {wanted}, found {found}")
