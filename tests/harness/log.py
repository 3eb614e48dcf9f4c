"""Finds the errors and warnings in the engine's output."""

from tools.setup.importing import is_problem

# About the machine's graphics driver, not about the game.
_TOLERATED = ("Could not set V-Sync mode",)


def problems(lines):
    """Each error, warning or stray traceback, with the lines that continue it."""
    found = []
    is_open = is_located = False
    for line in lines:
        if is_open and is_located and not line[:1].isspace():
            is_open = False
        if is_problem(line) or (not is_open and line.startswith("Traceback (most recent")):
            found.append(line)
            is_open, is_located = True, False
        elif is_open:
            found[-1] += f"\n{line}"
            is_located = is_located or line.lstrip().startswith("at: ")
    return [text for text in found if not any(part in text for part in _TOLERATED)]


def complaints(lines, expected=()):
    """Why this output fails a test: unexpected problems, and expected ones that never came."""
    found = problems(lines)
    unexpected = [text for text in found if not any(part in text for part in expected)]
    missing = [part for part in expected if not any(part in text for text in found)]
    return unexpected + [f"Expected an engine error containing {part!r}" for part in missing]
