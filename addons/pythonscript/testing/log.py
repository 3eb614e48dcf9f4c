"""Judges the engine's output during a test."""

from collections.abc import Sequence

from ..builder.engine_log import problems


def complaints(lines: Sequence[str], expected: Sequence[str] = ()) -> list[str]:
    """Why this output fails a test: unexpected problems, and expected ones that never came."""
    found = problems(lines)
    unexpected = [text for text in found if not any(part in text for part in expected)]
    missing = [part for part in expected if not any(part in text for text in found)]
    return unexpected + [f"Expected an engine error containing {part!r}" for part in missing]
