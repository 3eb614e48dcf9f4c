"""Finds the errors and warnings in the engine's output."""

import re
from collections.abc import Iterable

_PROBLEM = re.compile(r"^(?:\x1b\[[\d;]*m)*(?:[A-Z]+ )?(?:ERROR|WARNING):")
_TOLERATED = (
    # About the machine's graphics driver, not about the game.
    "Could not set V-Sync mode",
    # Debian's release template says these of every control in a container, in any project.
    "Signal: 'size_flags_changed', callable: ''",
    "Signal: 'visibility_changed', callable: ''",
)


def problems(lines: Iterable[str]) -> list[str]:
    """Each error, warning or stray traceback, with the lines that continue it."""
    found: list[str] = []
    is_open = is_located = False
    for line in lines:
        if is_open and is_located and not line[:1].isspace():
            is_open = False
        if _PROBLEM.match(line) or (not is_open and line.startswith("Traceback (most recent")):
            found.append(line)
            is_open, is_located = True, False
        elif is_open:
            found[-1] += f"\n{line}"
            is_located = is_located or line.lstrip().startswith("at: ")
    return [text for text in found if not any(part in text for part in _TOLERATED)]
