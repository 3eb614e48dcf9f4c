"""A script that is compiled. checks.py calls it."""

import math
import sys
from typing import Any, Self

from godot import Node2D, Vector2, export, exposed, signal

STEP = 2.0
runs = []
runs.append("top level")
total = 0
is_ready = False


def add_to_total(amount: int) -> int:
    global total
    total += amount
    return total


def has_frame() -> bool:
    return sys._getframe().f_code.co_name == "has_frame"


def _new_list() -> list[int]:
    runs.append("default")
    return []


@exposed
class Actor(Node2D):
    speed = export(float, default=3.0)
    moved = signal(float)

    def _ready(self) -> None:
        super()._ready()
        self.__secret = "kept"
        self.moved.connect(self._on_moved)

    def _process(self, delta: float) -> None:
        self.position += Vector2(self.speed * STEP, math.sqrt(16.0))
        self.moved.emit(delta)

    def _on_moved(self, delta: float) -> None:
        self.heard: float = delta

    def secret(self) -> str:
        return self.__secret

    def has_frame(self, unused: int = 0) -> bool:
        return sys._getframe().f_code.co_name == "has_frame"

    def turn(self, direction: int) -> float:
        angle: int = 0
        angle += direction * (self.speed / 2 if self.visible else 45)
        return angle

    def lazily(self, items: list[int]) -> Any:
        return (1 / each for each in items)

    def skip(self) -> int:
        for _ in range(3):
            try:
                continue
            finally:
                self.rotation += 1
        return round(self.rotation)

    def same(self, number: int) -> int:
        return number

    def itself(self) -> Self:
        return self

    def collect(
        self,
        number: int,
        into: list[int] = _new_list(),  # noqa: B008
    ) -> list[int]:
        into.append(number)
        return into

    def text(self) -> str:
        return """one
    two"""

    def fail(self) -> None:
        self.excuses: dict[str, int] = {
            "été": 1,
        }
        raise ValueError("on purpose")

    def descend(self) -> None:
        self.descend()

    def listen(self, heard: Any) -> None:
        heard.connect(lambda: self.same(1))

    async def wait(self) -> int:
        await self.moved
        return 7
