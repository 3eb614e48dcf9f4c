"""Each function is one place in compiled code, which remembers the last class that it saw."""

from typing import Any

from godot import Vector2


def read(target: Any) -> Any:
    return target.position


def read_named(target: Any, name: str) -> Any:
    return getattr(target, name)


def write(target: Any, value: Any) -> None:
    target.position = value


def count(target: Any) -> Any:
    return target.get_child_count()


def flatten(vector: Vector2) -> Vector2:
    vector.y = 0.0
    return vector


def zero_first(vector: Any) -> Any:
    vector[0] = 0.0
    return vector


def extend(points: Any) -> Any:
    points.append(Vector2())
    return points


def numbers(first: int, last: int) -> Any:
    made: Any = []
    for number in range(first, last):
        made.append(number)
        made.append(number * 0.5)
        made.count(number + 1)
    return made


def sums(left: Any, right: Any) -> Any:
    return [left + right, left - right, left * right]


def scale(left: Any, right: Any) -> Any:
    left *= right
    return left


def order(left: Any, right: Any) -> Any:
    return [left < right, left <= right, left == right, left != right, 1 if left > right else 0]
