from datetime import date, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.outcome import Refusal
from scripts.rules.puzzle.code import Code, Mistake, parse_code
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId

CODES = st.integers(0, (1 << 35) - 1).map(Code.from_number)


@given(CODES)
def test_a_code_reads_back(code):
    assert parse_code(str(code)) == code
    assert PuzzleId.parse(str(PuzzleId(Mode.CODE, code.number))).code(0, 1) == code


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
    choices = [
        PuzzleId.daily(date(2027, 1, 1)),
        PuzzleId(Mode.ENDLESS, 1),
        PuzzleId(Mode.ENDLESS, 50),
    ]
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
    assert len({PuzzleId.daily(day).code(0, 1) for day in days}) == 365


@pytest.mark.parametrize(
    "text",
    [
        "try my puzzle 0900-02DP !",
        "Code: 0900-02dp.",
        "have some 0900 02DP time",
        "(090002DP)",
        "试试我的谜题０９００－０２ＤＰ吧",
        "O9OO – O2DP, well-done!",
        "0900-02DP, I said 0900-02dp",
        "Best of 2025-2026:\n0900-02DP",
        "https://example.org/puzzle?code=0900-02DP&x=1",
        "What a lovely day. " * 50 + "0900-02DP",
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_code_is_found_in_a_message(text):
    assert str(parse_code(text)) == "0900-02DP"


@given(CODES, st.sampled_from(["try {} !", "this {} here", "2026 {} 2027"]))
def test_any_code_is_found_between_words(code, template):
    assert parse_code(template.format(code)) == code


@pytest.mark.parametrize("other", ["0C0C-5EKE", "0c0c5eke", "0C0C 5EKE"])
@pytest.mark.parametrize("between", [" ", " or ", "\n"])
def test_two_different_codes_are_refused(other, between):
    assert parse_code(f"0900-02DP{between}{other}") == Refusal(Mistake.SEVERAL)


def test_a_mistyped_code_in_a_message_is_refused_for_that_reason():
    assert parse_code("try my puzzle 0900-02DX !") == Refusal(Mistake.CHECK)


def test_a_code_is_not_cut_out_of_a_longer_word():
    assert isinstance(parse_code("X0900-02DP"), Refusal)
    assert isinstance(parse_code("0900-02DP7"), Refusal)


def test_a_word_that_happens_to_pass_the_check_is_not_taken_for_a_code():
    word = next(filter(is_code, (f"PLAYTI{a}{b}" for a, b in combinations("ABCDEFGH", 2))))
    assert not is_code(f"my {word} puzzle")
    assert str(parse_code(f"my {word[:4]}-{word[4:]} 0900-02DP")) == "0900-02DP"


def is_code(text):
    return isinstance(parse_code(text), Code)
