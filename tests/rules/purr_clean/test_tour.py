import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.profile.progress import Progress
from scripts.rules.profile.wallet import Wallet
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.tour import Tour, advance, clean, current, damage, visit


def saved(tour):
    return Progress(sections={"purr_clean": tour.to_json()})


def test_a_lap_pays_190_and_ends_back_home():
    progress, coins = Progress(), []
    for _ in PLACES:
        tour = current(progress)
        for mess in range(tour.total):
            assert advance(progress, tour) == progress
            progress = clean(progress, tour, mess)
        coins.append(progress.wallet.coins)
        progress = advance(progress, tour)
    assert coins == [30, 60, 90, 120, 150, 190]
    assert current(progress) == Tour(lap=1)


def test_there_are_at_least_ten_kinds_of_mess():
    assert len({kind for place in PLACES for kind in place.mess}) >= 10


def test_visiting_the_current_place_keeps_what_is_cleaned():
    progress = saved(Tour(2, 3, frozenset({1})))
    assert visit(progress, 3) == progress
    with pytest.raises(ValueError, match="no 6"):
        visit(progress, 6)


def test_a_move_made_in_another_room_or_lap_does_nothing():
    progress = saved(Tour(1, 2, frozenset(range(6))))
    for seen in (Tour(0, 2), Tour(1, 1)):
        assert advance(progress, seen) == progress
        assert clean(saved(Tour(1, 2)), seen, 0) == saved(Tour(1, 2))


@given(st.lists(st.tuples(st.integers(0, 5), st.lists(st.integers(-1, 8))), max_size=20))
def test_each_mess_pays_five_coins_once(visits):
    progress, touched = Progress(), set()
    for room, pickups in visits:
        progress = visit(progress, room)
        tour = current(progress)
        for mess in pickups:
            progress = Progress.from_json(clean(progress, tour, mess).to_json())
            if 0 <= mess < tour.total:
                touched.add((tour.lap, room, mess))
            assert progress.wallet.coins == 5 * len(touched)


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"lap": -1}, "lap"),
        ({"lap": True}, "lap"),
        ({"room": 6}, "room"),
        ({"cleaned": 3}, "cleaned"),
        ({"cleaned": [6]}, "cleaned"),
    ],
)
def test_a_damaged_tour_names_its_cause_and_starts_over_with_the_coins(section, cause):
    progress = Progress(Wallet(40), {"purr_clean": section})
    assert cause in damage(progress)
    progress = clean(progress, current(progress), 2)
    assert (damage(progress), progress.wallet.coins) == (None, 45)
    assert current(progress) == Tour(cleaned=frozenset({2}))
