import json

import pytest

from scripts.rules.home.pieces import PIECES
from scripts.rules.home.saving import add_names, give, place, put_away, read_home
from scripts.rules.home.spaces import SPACES
from scripts.rules.home.visitors import (
    MOST_SHOWN,
    Visit,
    accept_gift,
    choose_shown,
    find_present,
    let_in,
    read_visits,
)
from scripts.rules.home.visitors_table import VISITORS
from scripts.rules.profile.progress import Progress

PURL = VISITORS["purl"]


def deeds(count):
    return {
        "unbolt": {"wins": count},
        "wood-bolts": {"wins": count},
        "purr-clean": {"rooms": count},
    }


def luring(*visitors):
    progress = add_names(Progress(), "restored", tuple(space.id for space in SPACES))
    for index, visitor in enumerate(visitors):
        progress = give(progress, visitor.lure)
        progress = place(progress, read_home(progress).suggest(visitor.lure, SPACES[1 + index % 5]))
    return progress


def present(progress, count):
    visits = find_present(progress, read_home(progress), deeds(count))
    return [visit.visitor.id for visit in visits]


def test_each_visitor_has_its_own_lure_on_sale_and_each_gift_has_one_giver():
    lures = {visitor.lure for visitor in VISITORS.values()}
    assert len(lures) == len(VISITORS) >= 12
    assert not any(lure.is_gift for lure in lures)
    given = [visitor.gift.id for visitor in VISITORS.values() if not isinstance(visitor.gift, int)]
    assert sorted(given) == sorted(piece.id for piece in PIECES.values() if piece.is_gift)


def test_a_visitor_comes_for_a_piece_that_is_placed_and_not_for_one_that_is_only_owned():
    assert read_visits(let_in(give(Progress(), PURL.lure), deeds(0))) == {}
    assert list(read_visits(let_in(luring(PURL), deeds(0)))) == ["purl"]


@pytest.mark.parametrize("visitor", VISITORS.values(), ids=VISITORS)
def test_only_deeds_since_the_arrival_earn_the_gift_and_it_is_given_once(visitor):
    arrived = let_in(luring(visitor), deeds(500))
    enough = 500 + visitor.wish.count
    assert let_in(arrived, deeds(enough)) == arrived
    assert accept_gift(arrived, visitor, deeds(enough - 1)) == arrived
    thanked = accept_gift(arrived, visitor, deeds(enough))
    if isinstance(visitor.gift, int):
        assert thanked.wallet.coins == visitor.gift
    else:
        assert read_home(thanked).owned - read_home(arrived).owned == {visitor.gift.id}
    assert accept_gift(thanked, visitor, deeds(999)) == thanked


def test_deeds_in_another_game_do_not_count():
    visit = read_visits(let_in(luring(PURL), deeds(0)))["purl"]
    assert visit.done({"wood-bolts": {"wins": 9}, "unbolt": {"wins": 1}}) == 1


def test_a_visitor_waits_on_when_its_piece_is_put_away_and_after_a_restart():
    progress = let_in(luring(PURL), deeds(4))
    progress = put_away(progress, read_home(progress).find(PURL.lure, SPACES[1]))
    loaded = Progress.from_json(json.loads(json.dumps(progress.to_json())))
    assert present(loaded, 5) == ["purl"]
    assert read_visits(loaded)["purl"].done(deeds(5)) == 1


def test_friends_take_turns_to_drop_by():
    progress = let_in(luring(*VISITORS.values()), deeds(0))
    assert present(progress, 0) == list(VISITORS)
    for visitor in VISITORS.values():
        progress = accept_gift(progress, visitor, deeds(9))
    turns = [present(progress, count) for count in range(9, 30)]
    assert {len(names) for names in turns} == {2}
    assert {name for names in turns for name in names} == set(VISITORS)


@pytest.mark.parametrize("entry", [None, 3, [], {}, {"since": -1}, {"since": 1, "friend": "yes"}])
def test_a_damaged_entry_comes_anew_and_an_unknown_one_is_kept(entry):
    progress = luring(PURL).with_section("visitors", {"purl": entry, "stranger": {"since": 1}})
    assert let_in(progress, deeds(7)).section("visitors") == {
        "purl": {"since": 7, "friend": False},
        "stranger": {"since": 1},
    }


def test_a_newcomer_and_a_gift_find_room_in_a_crowd():
    *others, giver, newcomer = VISITORS.values()
    visits = [*(Visit(one, 99) for one in others), Visit(giver, 0), Visit(newcomer, 99)]
    shown = choose_shown(visits, [newcomer], deeds(99))
    assert (shown[:2], len(shown)) == ([newcomer.id, giver.id], MOST_SHOWN)
