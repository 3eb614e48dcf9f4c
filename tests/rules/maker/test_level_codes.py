"""A level code survives what chat programs do to it, and says what is wrong when it does not."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.maker.level_code import (
    MAX_BYTES,
    MAX_MESSAGE,
    Flaw,
    LevelCode,
    find_level_code,
    write_level_code,
)
from scripts.rules.maker.names import clean_name
from scripts.rules.outcome import Refusal

CODE = LevelCode(1, "猫 & Co", bytes(range(61)))
TEXT = write_level_code(CODE)


def wrapped(width, prefix, newline="\n"):
    return newline.join(prefix + line for line in textwrap.wrap(TEXT, width))


@given(st.integers(0, 7), st.text(), st.binary(max_size=300))
def test_whatever_is_written_is_read_back(game, name, packed):
    text = write_level_code(LevelCode(game, name, packed))
    assert find_level_code(text) == LevelCode(game, clean_name(name), packed)


@pytest.mark.parametrize(
    "message",
    [
        f"Try my Whiskerworks level: {TEXT} and tell me your score",
        f"试试这个{TEXT}好玩吗",
        f"```\n{TEXT}\n```",
        f"On Monday, Mochi wrote:\r\n{wrapped(40, '> > ', chr(13) + chr(10))}\r\nThanks",
        wrapped(3, "\t| "),
        wrapped(30, "", "=\n"),
        wrapped(20, "", "-\n"),
        wrapped(20, "\N{ZERO WIDTH SPACE}", "\N{SOFT HYPHEN}"),
        TEXT.lower().replace("0", "o").replace("1", "l"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in TEXT),
        f"> {TEXT}\nHere it is again: {TEXT}",
        f"{TEXT[:50]} oops, I mean {TEXT}",
    ],
)
def test_a_code_is_found_in_a_message(message):
    assert find_level_code(message) == CODE


def test_a_code_that_is_cut_anywhere_is_called_cut_off():
    for length in range(4, len(TEXT)):
        assert find_level_code(TEXT[:length]) == Refusal(Flaw.CUT_OFF)
    assert find_level_code(f"{TEXT[:-9]}… read more of this") == Refusal(Flaw.CUT_OFF)


def test_every_wrong_letter_is_caught():
    for place in range(5, len(TEXT)):
        for letter in set("0123456789ABCDEFGHJKMNPQRSTUVWXYZ") - {TEXT[place]}:
            altered = TEXT[:place] + letter + TEXT[place + 1 :]
            assert find_level_code(altered) == Refusal(Flaw.ALTERED), altered


@pytest.mark.parametrize(
    ("message", "flaw"),
    [
        ("Do you know Whiskerworks?", Flaw.NO_CODE),
        (write_level_code(CODE, version=2), Flaw.NEWER),
        (f"{TEXT} or {write_level_code(LevelCode(0, '', b'1'))}", Flaw.SEVERAL),
        (TEXT + " " * MAX_MESSAGE, Flaw.TOO_LONG),
    ],
    ids=["none", "newer", "several", "long"],
)
def test_a_refusal_names_its_cause(message, flaw):
    assert find_level_code(message) == Refusal(flaw)


def test_the_biggest_code_is_as_long_as_the_manual_says():
    biggest = LevelCode(0, "", bytes(MAX_BYTES - 6))
    assert len(write_level_code(biggest)) == 3213
    assert find_level_code(write_level_code(biggest)) == biggest
    with pytest.raises(ValueError, match="a code holds 2000"):
        write_level_code(LevelCode(0, "x", biggest.packed))
