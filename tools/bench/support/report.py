"""Statistics, and Markdown tables that can be pasted into docs/performance.md."""

import math
import time
from collections.abc import Callable, Iterable, Sequence


def percentile(samples: Iterable[float], percent: float) -> float:
    """The nearest-rank percentile, which is always one of the samples."""
    ordered = sorted(samples)
    return ordered[max(0, math.ceil(len(ordered) * percent / 100) - 1)]


def spread(samples: Sequence[float]) -> tuple[float, float, float]:
    """The median, the 95th percentile and the worst."""
    return percentile(samples, 50), percentile(samples, 95), max(samples)


def cpu_milliseconds(work: Callable[[], object]) -> float:
    """This thread's CPU time for `work`, which other load on the machine hardly changes."""
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column is aligned left and the rest right. Floats get three digits."""
    cells = [list(header), *([_text(value) for value in row] for row in rows)]
    first, *rest = (max(3, *map(len, column)) for column in zip(*cells, strict=True))
    cells.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in rest)])
    print(f"{title}\n")
    for name, *values in cells:
        padded = [value.rjust(width) for value, width in zip(values, rest, strict=True)]
        print("|", " | ".join([name.ljust(first), *padded]), "|")
    print(flush=True)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return str(value)
