import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.chapters import WHOLE_CAMPAIGN, Campaign
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.unbolt import chapters as unbolt
from scripts.rules.wood_bolts import chapters as wood_bolts

# Each game's chapters, its length, and its length in the first release.
GAMES = [(unbolt.CHAPTERS, 80, 40), (wood_bolts.CHAPTERS, 100, 60)]


def campaign(won, chapters=unbolt.CHAPTERS, length=80):
    return Campaign([int(level in won) for level in range(1, length + 1)], chapters)


def open_levels(played):
    return [level for each in played.chapters for level in played.unsolved_open_levels(each)]


def record(wins=0, **entries):
    stars = {f"campaign {level}": 1 for level in range(1, wins + 1)}
    return Record(Progress().with_section("game", {"stars": stars, **entries}), "game")


def test_a_new_player_has_three_levels_and_three_wins_open_a_new_mechanic():
    assert open_levels(campaign([])) == [1, 2, 3]
    assert open_levels(campaign([1, 2, 3])) == [4, 5, 6, 41, 42, 43]


def test_wins_in_any_open_chapter_count():
    assert 51 in open_levels(campaign([1, 2, 3, 41, 42, 43]))
    assert campaign([1, 2, 3, 41]).wins_missing(unbolt.CHAPTERS[5]) == 2


@pytest.mark.parametrize(("chapters", "length", "_"), GAMES)
def test_a_chapter_opens_at_least_every_three_wins(chapters, length, _):
    counts = [len(campaign(range(1, n + 1), chapters, length).open_chapters()) for n in range(30)]
    pairs = zip(counts, counts[3:], strict=False)
    assert all(later > now for now, later in pairs if now < len(chapters))
    assert counts[-1] == len(chapters)


@pytest.mark.parametrize(("chapters", "length", "released"), GAMES)
@given(st.data())
def test_a_level_that_the_first_release_had_opened_stays_open(chapters, length, released, data):
    won = set()
    for pick in data.draw(st.lists(st.integers(0, 2), max_size=released - 3)):
        won.add(open_levels(campaign(won, (), released))[pick])
    were_open = open_levels(campaign(won, (), released))
    assert set(were_open) <= set(open_levels(campaign(won, chapters, length)))


@given(st.sets(st.integers(1, 80), min_size=1), st.data())
def test_the_level_after_a_win_is_never_in_a_locked_chapter(won, data):
    played = campaign(won)
    if following := played.level_after(data.draw(st.sampled_from(sorted(won)))):
        assert played.chapter_of(following) in played.open_chapters()


def test_the_next_chapter_goes_on_where_it_was_left():
    assert campaign([*range(1, 44)]).level_after(40) == 44
    assert campaign([*range(1, 51)]).level_after(40) == 51
    assert campaign([*range(1, 51)]).level_after(3) == 4


def test_levels_past_the_last_chapter_join_it_and_an_empty_chapter_is_left_out():
    assert campaign([], length=83).levels_of(unbolt.CHAPTERS[-1]) == range(71, 84)
    assert len(campaign([], length=40).chapters) == 4
    assert campaign([], (), 5).chapters == [WHOLE_CAMPAIGN]


@pytest.mark.parametrize(("wins", "endless", "first"), [(0, 0, 1), (40, 4, 11), (40, 30, 31)])
def test_endless_play_starts_at_the_players_level(wins, endless, first):
    assert record(wins, endless=endless).next_endless(80) == PuzzleId(Mode.ENDLESS, first)


def test_a_half_played_endless_level_comes_first():
    half_played = record(40, endless=4, saved=[{"name": "level?"}, {"name": "endless 5"}])
    assert half_played.next_endless(80) == PuzzleId(Mode.ENDLESS, 5)


def test_endless_levels_get_harder_every_four_up_to_level_53():
    codes = [PuzzleId(Mode.ENDLESS, number).code(0, 2) for number in range(1, 80, 4)]
    steps = [code.difficulty + (code.seed >> 22 if code.difficulty == 7 else 0) for code in codes]
    assert steps == [*range(1, 15), *[14] * 6]
