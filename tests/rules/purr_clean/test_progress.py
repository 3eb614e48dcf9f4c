import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.outcome import Refusal
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.progress import Cleanup, Progress, Reason, advance, clean, visit


def test_a_lap_pays_190_and_ends_back_home():
    progress, earned = Progress(), []
    for _ in PLACES:
        earned.append(0)
        for mess in range(progress.total):
            assert advance(progress) == Refusal(Reason.STILL_MESSY)
            cleanup = clean(progress, mess)
            progress = cleanup.progress
            earned[-1] += cleanup.reward
        progress = advance(progress)
    assert earned == [30, 30, 30, 30, 30, 40]
    assert sum(earned) == 190
    assert progress == Progress(lap=1)


def test_there_are_at_least_ten_kinds_of_mess():
    assert len({kind for place in PLACES for kind in place.mess}) >= 10


def test_visiting_the_current_place_keeps_what_is_cleaned():
    progress = Progress(2, 3, frozenset({1}))
    assert visit(progress, 3) == progress
    assert visit(progress, 6) == Refusal(Reason.NO_SUCH_PLACE)


@given(st.lists(st.tuples(st.integers(-1, 6), st.lists(st.integers(-1, 8))), max_size=20))
def test_no_mess_ever_pays_twice(visits):
    progress, paid = Progress(), set()
    for place, pickups in visits:
        if isinstance(moved := visit(progress, place), Progress):
            progress = moved
        for mess in pickups:
            if isinstance(cleanup := clean(progress, mess), Cleanup):
                assert 0 <= mess < progress.total
                assert (progress.lap, progress.place, mess) not in paid
                paid.add((progress.lap, progress.place, mess))
                progress = Progress.from_json(cleanup.progress.to_json())
                assert progress == cleanup.progress


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "object"),
        ({"lap": -1}, "lap"),
        ({"lap": True}, "lap"),
        ({"place": 6}, "place"),
        ({"cleaned": 3}, "cleaned"),
        ({"cleaned": [6]}, "cleaned"),
    ],
)
def test_garbled_progress_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        Progress.from_json(data)
