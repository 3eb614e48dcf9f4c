"""A whole level as text. docs/sharing.md has the layout, which must never change."""

import base64
import re
import unicodedata
import zlib
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from scripts.rules.maker.names import clean_name
from scripts.rules.outcome import Refusal

VERSION: Final = 1
MAX_BYTES: Final = 2000
"""The most that a code holds. Its text then still fits into a QR code."""
MAX_MESSAGE: Final = 100_000
"""The longest text in which a code is looked for."""

_MARK: Final = "WHSK"
_ALPHABET: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_STANDARD: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_STANDARD: Final = str.maketrans(_ALPHABET + "OILU", _STANDARD + "ABB!")
_FROM_STANDARD: Final = str.maketrans(_STANDARD, _ALPHABET, "=")
_HEAD: Final = 8  # Five bytes: the version, the size, and a check of those two.
_MAX_MARKS: Final = 20


class Flaw(Enum):
    NO_CODE = auto()
    TOO_LONG = auto()
    CUT_OFF = auto()
    ALTERED = auto()
    NEWER = auto()
    SEVERAL = auto()


@dataclass(frozen=True, slots=True)
class LevelCode:
    game: int  # The game's `code_number`.
    name: str
    packed: bytes  # The level and its solution, as the game packs them.


def write_level_code(code: LevelCode, version: int = VERSION) -> str:
    """Raises ValueError if the level is too big for a code."""
    name = clean_name(code.name).encode()
    body = bytes([code.game, len(name)]) + name + code.packed
    size = len(body) + 4
    if size > MAX_BYTES:
        raise ValueError(f"size: the level needs {size} bytes, and a code holds {MAX_BYTES}")
    head = bytes([version]) + size.to_bytes(2, "big")
    head += _checksum(head)[:2]
    text = base64.b32encode(head + body + _checksum(head + body)).decode()
    return f"{_MARK}-{text.translate(_FROM_STANDARD)}"


def find_level_code(message: str) -> LevelCode | Refusal[Flaw]:
    """The code that stands somewhere in a message.

    Only letters and digits count, so line breaks, indents and quoting marks make no difference.
    """
    if len(message) > MAX_MESSAGE:
        return Refusal(Flaw.TOO_LONG)
    letters = re.sub("[^0-9A-Za-z]+", "", unicodedata.normalize("NFKC", message))
    starts = [mark.end() for mark in re.finditer(_MARK, letters, re.IGNORECASE)]
    found = [_read_code(letters[start:]) for start in starts[:_MAX_MARKS]]
    codes = {each for each in found if isinstance(each, LevelCode)}
    if len(codes) > 1:
        return Refusal(Flaw.SEVERAL)
    if codes:
        return codes.pop()
    flaws = [each for each in found if isinstance(each, Flaw)]
    return Refusal(max(flaws, key=lambda flaw: flaw.value, default=Flaw.NO_CODE))


def _read_code(letters: str) -> LevelCode | Flaw:
    if len(letters) < _HEAD:
        return Flaw.CUT_OFF
    head = _decode(letters[:_HEAD])
    if not head or head[3:] != _checksum(head[:3])[:2]:
        return Flaw.ALTERED
    if head[0] > VERSION:
        return Flaw.NEWER
    size = int.from_bytes(head[1:3], "big")
    if size > MAX_BYTES:
        return Flaw.TOO_LONG
    length = _HEAD + (8 * size + 4) // 5
    text = letters[:length]
    if len(text) < length:
        return Flaw.CUT_OFF
    data = _decode(text)
    if size < 6 or head[0] == 0 or data[-4:] != _checksum(data[:-4]):
        # A code is in capitals, so a small letter at its end belongs to the words after it.
        return Flaw.CUT_OFF if text[-1].islower() and not text.islower() else Flaw.ALTERED
    body = data[len(head) : -4]
    name_end = 2 + body[1]
    name = body[2:name_end].decode(errors="replace")
    return LevelCode(body[0], clean_name(name), body[name_end:])


def _decode(text: str) -> bytes:
    """Empty unless the text is exactly how some bytes are written, down to its spare bits."""
    padded = text.upper().translate(_TO_STANDARD) + "=" * (-len(text) % 8)
    try:
        data = base64.b32decode(padded)
    except ValueError:
        return b""
    return data if base64.b32encode(data).decode() == padded else b""


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")
