"""A level's name, which may come from anyone and is only ever text."""

import re
import unicodedata
from typing import Final

MAX_NAME: Final = 40

# These reorder the text around them. Other format characters, such as joiners, belong to scripts.
_DIRECTION_CONTROLS: Final = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))
_MAX_FILE_NAME_BYTES: Final = 100


def clean_name(text: str) -> str:
    """One short line, with nothing that controls a terminal or the direction of text."""
    line = " ".join(text[: 8 * MAX_NAME].split())
    kept = "".join(letter for letter in line if _is_shown(letter))
    return " ".join(kept.split())[:MAX_NAME].strip()


def file_stem(name: str) -> str:
    """A name to suggest for a file. Its prefix keeps it from being a device's name on Windows."""
    words = re.findall(r"[^\W_]+", name.lower())
    stem = "-".join(["whiskerworks", *(words or ["level"])])
    return stem.encode()[:_MAX_FILE_NAME_BYTES].decode(errors="ignore")


def _is_shown(letter: str) -> bool:
    return letter not in _DIRECTION_CONTROLS and unicodedata.category(letter) not in ("Cc", "Cs")
