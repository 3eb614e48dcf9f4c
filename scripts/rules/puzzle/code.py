"""Short codes for generated puzzles, such as 2K7M-QX4D. Their layout must never change.

Seven characters of Crockford's base 32 hold the game (3 bits), the generator's version (4), the
difficulty (3) and the seed (25). The eighth is a check character over GF(32), which catches every
wrong character and every swap of two.
"""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from scripts.rules.outcome import Refusal

SEEDS = 1 << 25
LENGTH = 8

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_INPUT = 200


class Mistake(Enum):
    LENGTH = auto()
    CHARACTER = auto()
    CHECK = auto()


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
    """Case, spaces, dashes, full-width forms and O or I for 0 or 1 make no difference."""
    if len(text) > _LONGEST_INPUT:
        return Refusal(Mistake.LENGTH)
    plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)
    characters = [character for character in plain if not _is_separator(character)]
    if any(character not in _ALPHABET for character in characters):
        return Refusal(Mistake.CHARACTER)
    if len(characters) != LENGTH:
        return Refusal(Mistake.LENGTH)
    *digits, check = (_ALPHABET.index(character) for character in characters)
    if check != _check(digits):
        return Refusal(Mistake.CHECK)
    number = 0
    for digit in digits:
        number = number << 5 | digit
    return Code.from_number(number)


def _is_separator(character: str) -> bool:
    dash_or_invisible = unicodedata.category(character) in ("Pd", "Cf")
    return character.isspace() or character in "_\N{MINUS SIGN}" or dash_or_invisible


def _check(digits: list[int]) -> int:
    remainder = 1
    for digit in digits:
        remainder = (remainder ^ digit) << 1
        if remainder & 32:
            remainder ^= 0b100101  # x^5 + x^2 + 1
    return remainder
