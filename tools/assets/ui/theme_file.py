"""Writes a Theme in the engine's text format."""

from collections.abc import Mapping


def color(hex_code: str, alpha: float = 1.0) -> str:
    channels = ", ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(hex_code))
    return f"Color({channels}, {alpha})"


def sides(prefix: str, horizontal: float, vertical: float) -> dict[str, object]:
    values = {"left": horizontal, "top": vertical, "right": horizontal, "bottom": vertical}
    return {f"{prefix}_{side}": value for side, value in values.items()}


class ThemeFile:
    def __init__(self) -> None:
        self._external: dict[str, str] = {}
        self._internal: list[str] = []
        self._properties: dict[str, object] = {}

    def external(self, kind: str, path: str) -> str:
        name = path.rpartition("/")[2].partition(".")[0]
        self._external[name] = f'[ext_resource type="{kind}" path="res://{path}" id="{name}"]'
        return f'ExtResource("{name}")'

    def internal(self, kind: str, name: str, properties: Mapping[str, object]) -> str:
        self._internal.append(f'[sub_resource type="{kind}" id="{name}"]\n{_lines(properties)}')
        return f'SubResource("{name}")'

    def set(self, key: str, value: object) -> None:
        self._properties[key] = value

    def items(self, owner: str, group: str, **values: object) -> None:
        for name, value in values.items():
            self.set(f"{owner}/{group}/{name}", value)

    def styles(self, owner: str, **boxes: Mapping[str, object]) -> None:
        for name, box in boxes.items():
            self.set(
                f"{owner}/styles/{name}", self.internal("StyleBoxFlat", f"{owner}_{name}", box)
            )

    def variation(self, name: str, base: str) -> None:
        self.set(f"{name}/base_type", f'&"{base}"')

    def text(self) -> str:
        header = '[gd_resource type="Theme" format=3]'
        resource = f"[resource]\n{_lines(self._properties)}\n"
        return "\n\n".join([header, "\n".join(self._external.values()), *self._internal, resource])


def _lines(properties: Mapping[str, object]) -> str:
    return "\n".join(f"{key} = {value}" for key, value in properties.items())
