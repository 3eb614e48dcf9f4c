from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from scripts.rules.home.characters import CHARACTERS, Pose
from scripts.rules.home.habits import Plan, choose_plan, choose_space, find_options, spot_position
from scripts.rules.home.home import Home, Placement
from scripts.rules.home.pieces import PIECES, Kind, Spot, Use
from scripts.rules.home.spaces import SPACES, WORKSHOP
from scripts.rules.home.visitors_table import VISITORS
from scripts.rules.prng import Prng
from scripts.rules.shop_catalogue import CATS

ASSETS = Path(__file__).resolve().parents[3] / "assets"
PORCH = SPACES[1]
MOCHI = CHARACTERS["mochi"]


def furnished(*names, space=PORCH):
    home = Home(SPACES)
    for name in names:
        home = home.with_placed(home.suggest(PIECES[name], space))
    return home


def cluttered(seed):
    prng, home = Prng(seed), Home(SPACES)
    for piece in prng.shuffled(PIECES.values())[: 6 + seed * 4]:
        thing = Placement(piece, PORCH).turned(prng.below(4)).moved_to(prng.below(9), prng.below(5))
        home = home if home.obstacle(thing) else home.with_placed(thing)
    return home


def day(character, home, length, others=()):
    prng, plan, plans = Prng(1), None, []
    for _ in range(length):
        at = plan.end if plan else PORCH.cell_position(0, 4)
        options = find_options(character, home, PORCH, at, others, prng)
        plans.append(plan := choose_plan(character, options, plan, prng))
    return plans


def test_every_piece_and_cat_has_its_model_and_picture():
    things = [f"pieces/{piece.id}" for piece in PIECES.values() if piece.kind is not Kind.PAINT]
    cats = [f"cats/{name}" for name in (*(cat.id for cat in CATS), *VISITORS)]
    assert len(things) >= 64
    files = [f"models/home/{name}.glb" for name in things + cats]
    files += [f"pictures/{name}.webp" for name in things + cats]
    assert [name for name in files if not (ASSETS / name).is_file()] == []


def test_every_spot_lies_on_its_piece():
    for piece in PIECES.values():
        for spot in piece.spots:
            assert abs(spot.x) < piece.width / 2, piece.id
            assert abs(spot.z) < piece.depth / 2, piece.id


def test_every_cat_of_the_shop_has_its_own_trick_and_favourites_that_it_can_use():
    assert list(CHARACTERS) == [cat.id for cat in CATS]
    assert len({character.trick for character in CHARACTERS.values()}) == len(CATS)
    everyone = [*CHARACTERS.values(), *(visitor.character for visitor in VISITORS.values())]
    assert all(PIECES[name].spots for character in everyone for name in character.favourites)


def test_a_spot_turns_with_its_piece():
    thing = Placement(PIECES["play_tent"], WORKSHOP, 4, 2, turns=1)
    assert spot_position(thing, Spot(Use.NAP, 0.25, 1, 0.5)) == (1.0, 1, 0.25)


@pytest.mark.parametrize("seed", range(8))
def test_cats_walk_round_the_furniture_and_never_share_a_place(seed):
    home, prng = cluttered(seed), Prng(seed)
    free, plans = home.free_cells(PORCH), {}
    for name, character in [*CHARACTERS.items()] * 6:
        before = plans.pop(name, None)
        at = before.end if before else PORCH.origin
        others = list(plans.values())
        options = find_options(character, home, PORCH, at, others, prng)
        plans[name] = plan = choose_plan(character, options, before, prng)
        assert plan.end not in [other.end for other in others]
        assert free.issuperset(plan.path)
        for (column, row), (next_column, next_row) in pairwise(plan.path):
            assert max(abs(column - next_column), abs(row - next_row)) == 1
            assert {(column, next_row), (next_column, row)} <= free


def test_a_cat_finds_a_place_even_in_a_space_that_is_full():
    things = tuple(Placement(PIECES["cactus"], PORCH, *cell) for cell in PORCH.cells)
    home = Home(SPACES, placed=things)
    assert all(plan.still_fits(home) for plan in day(MOCHI, home, 3))


def test_a_character_shows_in_how_the_day_is_spent():
    home = furnished("toy_blocks", "cat_cushion")
    friend = Plan(PORCH, ((1, 1),), Pose.SIT)
    days = {name: day(one, home, 80, [friend]) for name, one in CHARACTERS.items()}

    def keenest(does):
        return max(days, key=lambda name: sum(map(does, days[name])))

    assert keenest(lambda plan: plan.pose is Pose.NAP) == "pudding"
    assert keenest(lambda plan: plan.pose is Pose.BAT and not plan.friend) == "cinnamon"
    assert keenest(lambda plan: plan.pose is Pose.SIT) == "biscuit"
    assert keenest(lambda plan: plan.friend is not None) == "marshmallow"


def test_a_cat_plays_most_with_its_favourite():
    plans = day(MOCHI, furnished("yarn_ball", "toy_blocks", "ball_track"), 150)
    uses = Counter(plan.thing.piece.id for plan in plans if plan.thing)
    assert uses["yarn_ball"] > 1.5 * max(uses["toy_blocks"], uses["ball_track"]) > 0


def test_a_cat_settles_near_its_favourites_or_a_friend_and_away_from_a_crowd():
    assert choose_space(MOCHI, furnished("armchair", space=SPACES[3]), []) == SPACES[3]
    crowd = [Plan(WORKSHOP, ((1, 1),), Pose.SIT)] * 3
    assert choose_space(MOCHI, Home(SPACES[:2]), [Plan(PORCH, ((1, 1),), Pose.SIT)]) == PORCH
    assert choose_space(MOCHI, Home(SPACES[:2]), crowd) == PORCH
    assert choose_space(MOCHI, Home(), crowd) == WORKSHOP


def test_a_plan_ends_when_its_piece_goes_or_its_way_is_blocked():
    home = furnished("cat_cushion")
    plan = next(plan for plan in day(MOCHI, home, 40) if plan.perch)
    assert plan.still_fits(home)
    assert not plan.still_fits(home.without(plan.thing))
    assert not plan.still_fits(home.with_placed(Placement(PIECES["cactus"], PORCH, *plan.path[0])))
