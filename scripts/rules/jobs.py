"""Long work is a generator that yields about every millisecond, and returns its result."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def finish(job: Generator[None, None, T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
