"""What Unbolt keeps in the profile beside its puzzles: unlocked tools and learnt lessons."""

from collections.abc import Set

from scripts.rules.profile.progress import Progress

_SECTION = "unbolt"


def saved_names(progress: Progress, shelf: str) -> frozenset[str]:
    """The names in the list called `shelf`. Anything in it that is not a name is passed over."""
    saved = progress.section(_SECTION).get(shelf)
    names = saved if isinstance(saved, list | tuple) else ()
    return frozenset(name.lower() for name in names if isinstance(name, str))


def with_saved_names(progress: Progress, shelf: str, names: Set[str]) -> Progress:
    known = sorted(str(name) for name in saved_names(progress, shelf) | names)
    return progress.with_section(_SECTION, {**progress.section(_SECTION), shelf: known})
