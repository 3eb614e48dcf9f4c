from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record

DAY = PuzzleId.daily(date(2027, 1, 1))
CODE = PuzzleId(Mode.CODE, 1 << 28)


def level(number):
    return PuzzleId(Mode.CAMPAIGN, number)


def record(progress=None):
    return Record(progress or Progress(), "game")


def after_wins(*wins):
    progress = Progress()
    for choice, stars in wins:
        progress = record(progress).won(choice, stars)
    return record(progress)


@given(st.lists(st.tuples(st.sampled_from([level(1), level(2), DAY]), st.integers(1, 3))))
def test_each_star_pays_three_coins_once(wins):
    best = {choice: max(stars for one, stars in wins if one == choice) for choice, _ in wins}
    won = after_wins(*wins)
    assert won.progress.wallet.coins == 3 * sum(best.values())
    assert {choice: won.stars(choice) for choice in best} == best


def test_a_new_endless_level_pays_one_coin_and_a_code_none():
    first, second = PuzzleId(Mode.ENDLESS, 1), PuzzleId(Mode.ENDLESS, 2)
    won = after_wins((first, 3), (first, 3), (second, 1), (first, 3), (CODE, 3))
    assert (won.progress.wallet.coins, won.endless_wins) == (2, 2)


def test_two_levels_can_be_skipped_at_a_time():
    assert record().unsolved_open_levels(40) == [1, 2, 3]
    assert after_wins((level(3), 1), (level(4), 1)).unsolved_open_levels(40) == [1, 2, 5]


def test_play_continues_where_it_was_left():
    assert record().to_continue(40) == level(1)
    assert record(record().opened(level(2))).to_continue(40) == level(2)
    assert record(record().opened(DAY)).to_continue(40) == level(1)
    assert record(record().played(DAY, {})).to_continue(40) == DAY
    assert after_wins((level(3), 1)).to_continue(40) == level(4)
    assert after_wins((level(1), 1), (DAY, 1)).to_continue(40) == level(2)


def test_after_the_last_level_come_the_skipped_ones_and_then_endless_ones():
    assert after_wins((level(2), 1)).to_continue(2) == level(1)
    assert after_wins((level(1), 1), (level(2), 1)).to_continue(2) == PuzzleId(Mode.ENDLESS, 1)


def test_each_mode_keeps_its_own_unfinished_puzzle():
    progress = record().played(level(2), {"cursor": 1})
    progress = record(progress).played(DAY, {"cursor": 2})
    left = record(record(progress).opened(level(3)))
    assert [left.saved(choice)["cursor"] for choice in (level(2), DAY)] == [1, 2]
    assert left.saved(level(3)) is None
    assert record(left.won(DAY, 1)).saved(DAY) is None


def test_the_eight_levels_played_last_stay_half_played():
    progress = record().played(DAY, {})
    for number in (*range(1, 9), 1, 9):
        progress = record(progress).played(level(number), {})
    assert [n for n in range(1, 10) if not record(progress).saved(level(n))] == [2]
    assert record(progress).saved(DAY)


@pytest.mark.parametrize("junk", [None, -1, 4.5, "daily 99", "code 1", [[]], {"campaign 1": []}])
def test_entries_that_make_no_sense_count_as_absent(junk):
    section = dict.fromkeys(("stars", "saved", "playing", "endless"), junk)
    odd = record(Progress().with_section("game", section))
    assert (odd.to_continue(40), odd.campaign_stars(1), odd.endless_wins) == (level(1), [0], 0)
    assert odd.won(level(1), 2).wallet.coins == 6


BLANK = {"cursor": 0, "steps": []}
MOVED = {"cursor": 1, "steps": [{"move": 1}]}
UNDONE = {"cursor": 0, "steps": [{"move": 1}]}
RESTARTED = {"cursor": 2, "steps": [{"move": 1}, {"restart": True}]}


@pytest.mark.parametrize("board", [BLANK, UNDONE, RESTARTED])
def test_a_board_with_no_move_takes_no_slot(board):
    progress = Progress()
    for number in range(1, 9):
        progress = record(progress).played(level(number), MOVED)
    for number in range(9, 25):
        progress = record(record(progress).opened(level(number))).played(level(number), board)
    assert all(record(progress).saved(level(number)) for number in range(1, 9))
    assert len(progress.section("game")["saved"]) <= 16
    assert record(progress).to_continue(40) == level(24)


def test_a_reset_board_frees_its_slot_and_a_restarted_one_can_still_be_undone():
    half_played = record(record().played(level(1), MOVED))
    assert record(half_played.played(level(1), BLANK)).saved(level(1)) is None
    assert record(half_played.played(level(1), RESTARTED)).saved(level(1))["cursor"] == 2
