"""Short codes for generated puzzles, such as 2K7M-QX4D. Their layout must never change.

Seven characters of Crockford's base 32 hold the game (3 bits), the generator's version (4), the
difficulty (3) and the seed (25). The eighth is a check character over GF(32), which catches every
wrong character and every swap of two.
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from scripts.rules.outcome import Refusal

SEEDS = 1 << 25
LENGTH = 8
MAX_TEXT = 2000
"""The longest text in which a code is looked for."""

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_HALF = "[0-9A-Z]{4}"
# The lookahead lets these overlap, as they do in "PLAY-0900-02DP".
_DASHED = re.compile(rf"\b(?=({_HALF} ?-+ ?{_HALF})\b)", re.ASCII)
_UNDASHED = re.compile(rf"\b[0-9][0-9A-Z]{{3}} ?{_HALF}\b", re.ASCII)


class Mistake(Enum):
    LENGTH = auto()
    CHARACTER = auto()
    CHECK = auto()
    SEVERAL = auto()  # The text holds two different codes.


@dataclass(frozen=True, slots=True)
class Code:
    game: int
    version: int
    difficulty: int
    seed: int

    @property
    def number(self) -> int:
        return self.game << 32 | self.version << 28 | self.difficulty << 25 | self.seed

    @staticmethod
    def from_number(number: int) -> "Code":
        return Code(number >> 32 & 7, number >> 28 & 15, number >> 25 & 7, number % SEEDS)

    def __str__(self) -> str:
        digits = [self.number >> shift & 31 for shift in range(30, -1, -5)]
        text = "".join(_ALPHABET[digit] for digit in [*digits, _check(digits)])
        return f"{text[:4]}-{text[4:]}"


def parse_code(text: str) -> Code | Refusal[Mistake]:
    """The code that a text is, or that stands somewhere in it.

    Case, spaces, dashes, full-width forms and O or I for 0 or 1 make no difference.
    """
    if len(text) > MAX_TEXT:
        return Refusal(Mistake.LENGTH)
    plain = "".join(map(_simplify, unicodedata.normalize("NFKC", text).upper()))
    alone = _read_code(plain)
    if isinstance(alone, Code):
        return alone
    candidates = _candidates_in(plain)
    codes = {code for each in candidates if isinstance(code := _read_code(each), Code)}
    if len(codes) > 1:
        return Refusal(Mistake.SEVERAL)
    if codes:
        return codes.pop()
    return _read_code(candidates[0]) if candidates else alone


def _candidates_in(text: str) -> list[str]:
    """One in 32 ordinary words passes the check, so what has no digit is only a last resort."""
    dashed: list[str] = _DASHED.findall(text)
    for each in dashed:
        text = text.replace(each, "/")
    undashed: list[str] = _UNDASHED.findall(text)
    with_digits = [each for each in dashed if any(map(str.isdigit, each))]
    return with_digits + undashed or dashed


def _simplify(character: str) -> str:
    """Make all spaces alike and all dashes alike, and drop what is invisible."""
    category = unicodedata.category(character)
    if category == "Pd" or character in "_\N{MINUS SIGN}":
        return "-"
    if character.isspace():
        return " "
    return "" if category == "Cf" else character


def _read_code(text: str) -> Code | Refusal[Mistake]:
    characters = text.replace(" ", "").replace("-", "").translate(_LOOKALIKES)
    digits = [_ALPHABET.find(character) for character in characters]
    if -1 in digits:
        return Refusal(Mistake.CHARACTER)
    if len(digits) != LENGTH:
        return Refusal(Mistake.LENGTH)
    if digits[-1] != _check(digits[:-1]):
        return Refusal(Mistake.CHECK)
    number = 0
    for digit in digits[:-1]:
        number = number << 5 | digit
    return Code.from_number(number)


def _check(digits: list[int]) -> int:
    remainder = 1
    for digit in digits:
        remainder = (remainder ^ digit) << 1
        if remainder & 32:
            remainder ^= 0b100101  # x^5 + x^2 + 1
    return remainder
