"""Long work is a generator that yields about every millisecond, and returns its result."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Sliced: TypeAlias = Generator[None, None, T]
"""A job with a result of type T. It yields between slices, so that a frame can be drawn."""


def finish(job: Sliced[T]) -> T:
    """Run all the slices at once."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
