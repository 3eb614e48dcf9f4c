from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.app.catalogue import GAMES
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.pay import Tariff, pay
from scripts.rules.puzzle.puzzle_id import LAST_NUMBER, Mode, PuzzleId
from scripts.rules.puzzle.record import Record

TARIFF = Tariff({1: 12, 5: 24}, (10, 20, 30, 40, 50, 60, 70, 80))
MONDAY = PuzzleId.daily(date(2027, 1, 4))
WINS = st.lists(
    st.tuples(
        st.sampled_from([MONDAY, *(PuzzleId(Mode.CAMPAIGN, number) for number in range(1, 8))]),
        st.integers(1, 3),
    )
)


def after(wins, tariff, progress=Progress()):  # noqa: B008
    for puzzle, stars in wins:
        progress = Record(progress, "game").won(puzzle, stars, tariff=tariff)
    return progress


def test_pay_rises_evenly_between_the_listed_levels_and_then_stays():
    levels = [PuzzleId(Mode.CAMPAIGN, number) for number in range(1, 8)]
    assert [pay(TARIFF, level, 3) for level in levels] == [12, 15, 18, 21, 24, 24, 24]


def test_most_of_the_pay_is_for_winning_at_all():
    assert [pay(TARIFF, MONDAY, stars) for stars in range(4)] == [0, 20, 25, 30]


@given(WINS, WINS, st.integers(0, 40))
def test_a_player_of_the_first_release_ends_with_what_a_new_player_would(before, later, endless):
    before += [(PuzzleId(Mode.ENDLESS, number + 1), 2) for number in range(endless)]
    repriced = Record(after(before, None), "game").repriced(TARIFF)
    assert Record(repriced, "game").repriced(TARIFF) == repriced
    assert after(later, TARIFF, repriced).wallet == after(before + later, TARIFF).wallet


def test_a_win_before_the_back_pay_brings_it_along():
    first, second = (PuzzleId(Mode.CAMPAIGN, number) for number in (1, 2))
    assert after([(second, 3)], TARIFF, after([(first, 3)], None)).wallet.coins == 12 + 15


def test_a_billion_endless_wins_are_repriced_at_once():
    record = Record(Progress().with_section("game", {"endless": LAST_NUMBER}), "game")
    assert record.repriced(TARIFF).wallet.coins == 999_999_999


@pytest.mark.parametrize("game", [each for each in GAMES if each.is_puzzle])
def test_nothing_pays_less_than_in_the_first_release(game):
    puzzles = [PuzzleId(mode, n + 1) for mode in Mode for n in range(game.levels)]
    wins = [(puzzle, stars) for puzzle in puzzles for stars in (1, 2, 3)]
    assert [win for win in wins if pay(game.tariff, *win) < pay(None, *win)] == []
