import json
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from scripts.rules.home.home import Obstacle, Placement
from scripts.rules.home.pieces import PIECES, Kind
from scripts.rules.home.prices import PRICES
from scripts.rules.home.saving import STARTERS, add_names, give, place, put_away, read_home
from scripts.rules.home.spaces import SPACES, WORKSHOP, beside, following
from scripts.rules.profile.progress import Progress

PORCH = SPACES[1]
RUG, CUSHION = STARTERS
FOR_SALE = [
    one for one in PIECES.values() if not one.is_gift and one not in (RUG.piece, CUSHION.piece)
]

placements = st.builds(
    Placement,
    st.sampled_from(list(PIECES.values())),
    st.sampled_from(SPACES[:3]),
    st.integers(-1, 9),
    st.integers(-1, 5),
    st.integers(0, 3),
)
junk = st.recursive(
    st.none() | st.integers() | st.sampled_from([*list(PIECES)[:4], "workshop", "porch"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["piece", "space", "column", "row", "turns"]), inner)
    ),
    max_leaves=8,
)


def first(kind, skip=0):
    return [piece for piece in FOR_SALE if piece.kind is kind][skip]


def with_porch(coins):
    return add_names(Progress().earn(coins), "restored", ("porch",))


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 4000), st.lists(st.tuples(st.booleans(), placements), max_size=25))
@example(500, [(False, Placement(PIECES["mint_paint"], WORKSHOP, 0, -1))])
@example(500, [(False, Placement(PIECES["kite"], WORKSHOP, 0, -1))])
def test_no_run_of_changes_overlaps_pieces_or_loses_coins(coins, changes):
    progress = with_porch(coins)
    for is_removal, placement in changes:
        if is_removal:
            progress = put_away(progress, placement)
        else:
            progress = place(progress, placement)
            progress = place(progress, placement.moved_to(placement.column, placement.row))
    home = read_home(progress)
    bought = home.owned - {one.piece.id for one in STARTERS}
    assert progress.wallet.coins == coins - sum(PRICES[PIECES[name].tier] for name in bought)
    assert progress.wallet.coins >= 0
    assert len(progress.section("home").get("placed", STARTERS)) == len(home.placed + home.paints)
    for one in home.placed:
        assert one.piece.id in home.owned
        assert one.space in (WORKSHOP, PORCH)
        assert one.cells <= one.space.cells
    for one, other in combinations(home.placed, 2):
        assert one.piece != other.piece
        if one.space == other.space and one.cells & other.cells:
            assert [one.piece.kind, other.piece.kind].count(Kind.RUG) == 1
        if one.piece.kind is other.piece.kind is Kind.WALL:
            assert one.position != other.position
    assert read_home(Progress.from_json(json.loads(json.dumps(progress.to_json())))) == home


@settings(max_examples=60, deadline=None)
@given(st.dictionaries(st.sampled_from(["owned", "placed", "restored"]), junk))
def test_a_damaged_section_still_gives_a_home_that_can_be_decorated(section):
    progress = Progress().with_section("home", section)
    moved = CUSHION.moved_to(0, 4)
    assert moved in read_home(place(progress, moved)).placed


@pytest.mark.parametrize("space", SPACES[:2], ids=lambda space: space.id)
def test_every_piece_is_offered_a_free_place_however_it_is_turned(space):
    home = read_home(with_porch(0))
    for piece in PIECES.values():
        offer = home.suggest(piece, space)
        assert home.obstacle(offer) is None, piece.id
        assert home.obstacle(offer.moved_to(99, 99).turned(1)) is not Obstacle.OUTSIDE, piece.id


def test_a_piece_is_paid_for_once_and_stays_owned_when_put_away():
    piece = first(Kind.TOY)
    cost, spot = PRICES[piece.tier], Placement(piece, PORCH)
    poor = with_porch(cost - 1)
    assert place(poor, spot) is poor
    stored = put_away(place(with_porch(cost), spot), spot)
    assert (stored.wallet.coins, read_home(stored).find(piece, PORCH)) == (0, None)
    assert spot in read_home(place(stored, spot)).placed


def test_nothing_is_paid_for_a_piece_that_cannot_stand_there():
    progress, piece = with_porch(999), first(Kind.TOY)
    refused = {
        Obstacle.TAKEN: replace(CUSHION, piece=piece),
        Obstacle.RUN_DOWN: Placement(piece, SPACES[2]),
        Obstacle.OUTSIDE: Placement(piece, WORKSHOP, 0, 0),
    }
    for obstacle, placement in refused.items():
        assert read_home(progress).obstacle(placement) is obstacle
        assert place(progress, placement) is progress


def test_a_gift_cannot_be_bought():
    gift = next(
        one for one in PIECES.values() if one.is_gift and one.id not in read_home(Progress()).owned
    )
    progress, spot = with_porch(9999), Placement(gift, PORCH)
    assert place(progress, spot) is progress
    assert read_home(place(give(progress, gift), spot)).find(gift, PORCH) == spot


def test_one_tin_of_paint_does_every_space_and_covers_the_last():
    paint, other = first(Kind.PAINT), first(Kind.PAINT, 1)
    progress = with_porch(PRICES[paint.tier] + PRICES[other.tier])
    for coat in (Placement(other, PORCH), Placement(paint, PORCH), Placement(paint, WORKSHOP)):
        progress = place(progress, coat)
    assert [read_home(progress).wall_color(one) for one in SPACES[:2]] == [paint.color] * 2
    stripped = read_home(put_away(progress, Placement(paint, PORCH)))
    assert [stripped.wall_color(one) for one in SPACES[:2]] == [paint.color, PORCH.color]


def test_cats_walk_on_rugs_but_not_through_things():
    assert WORKSHOP.cells - read_home(Progress()).free_cells(WORKSHOP) == CUSHION.cells


def test_a_piece_from_a_later_release_stays_owned():
    progress = Progress().with_section("home", {"owned": ["hoverboard"]})
    assert "hoverboard" in read_home(give(progress, first(Kind.TOY))).owned


def test_the_arrows_go_round_every_space_and_a_swipe_stops_at_the_wall():
    assert {following(WORKSHOP, step) for step in range(len(SPACES))} == set(SPACES)
    assert (beside(WORKSHOP, -1, 0), beside(PORCH, -1, 0)) == (PORCH, PORCH)
