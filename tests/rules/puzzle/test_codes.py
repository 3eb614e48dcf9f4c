from datetime import date, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.outcome import Refusal
from scripts.rules.puzzle.choice import Choice, Mode
from scripts.rules.puzzle.code import Code, Mistake, parse_code

CODES = st.integers(0, (1 << 35) - 1).map(Code.from_number)


@given(CODES)
def test_a_code_reads_back(code):
    assert parse_code(str(code)) == code
    assert Choice.parse(str(Choice(Mode.CODE, code.number))).code(0, 1) == code


@given(CODES, st.sampled_from(["", " ", " - ", "–", "\u200b", "\n", "_"]))
def test_case_spaces_dashes_and_lookalikes_do_not_matter(code, separator):
    typed = separator.join(str(code).replace("-", "").lower()).replace("0", "o").replace("1", "l")
    assert parse_code(f" {typed} ") == code


def test_the_full_width_forms_of_a_chinese_keyboard_are_read():
    code = Code(1, 1, 3, 12345)
    assert parse_code("".join(chr(ord(character) + 0xFEE0) for character in str(code))) == code


@given(CODES)
def test_every_wrong_character_and_every_swap_is_caught(code):
    text = str(code).replace("-", "")
    typos = {text[:at] + new + text[at + 1 :] for at in range(8) for new in "0123456789ABCDEFGHJKZ"}
    for first, second in combinations(range(8), 2):
        swapped = list(text)
        swapped[first], swapped[second] = text[second], text[first]
        typos.add("".join(swapped))
    assert {parse_code(typo) for typo in typos - {text}} == {Refusal(Mistake.CHECK)}


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("", Mistake.LENGTH),
        ("2K7M-QX4", Mistake.LENGTH),
        ("2" * 10**6, Mistake.LENGTH),
        ("2K7M-QXU4", Mistake.CHARACTER),
        ("[b]猫[/b]", Mistake.CHARACTER),
    ],
    ids=["empty", "short", "huge", "a U", "markup"],
)
def test_a_mistake_is_named(text, mistake):
    assert parse_code(text) == Refusal(mistake)


def test_days_and_endless_levels_keep_their_codes():
    choices = [Choice.daily(date(2027, 1, 1)), Choice(Mode.ENDLESS, 1), Choice(Mode.ENDLESS, 50)]
    assert [str(choice.code(game, 1)) for game in (0, 1) for choice in choices] == [
        "0C0C-5EKE",
        "09H8-X3B6",
        "0FE2-5ACK",
        "4CSA-SF97",
        "4910-XA21",
        "4FCR-2JPW",
    ]


def test_a_year_of_days_repeats_no_puzzle():
    days = [date(2027, 1, 1) + timedelta(number) for number in range(365)]
    assert len({Choice.daily(day).code(0, 1) for day in days}) == 365
