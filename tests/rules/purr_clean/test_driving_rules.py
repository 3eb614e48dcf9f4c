import math

import pytest

from scripts.rules.handling import QUIRKS, VACUUM_HANDLING, handling_of, ratings
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Happening
from scripts.rules.purr_clean.floor_plan import Footprint
from scripts.rules.purr_clean.job import Measure
from scripts.rules.purr_clean.layout import Block, HidingPlace, Pushable
from scripts.rules.purr_clean.stains import patch
from scripts.rules.shop_catalogue import CATS, VACUUMS
from tests.rules.purr_clean.practice import EAST, WEST, drive, dust_at, practice, stain_at

OTTOMAN = Block(Footprint((0, 0), 1.2, 1.2), top=0.5)
RAMP = Block(Footprint((-2.4, 0), 0.9, 1.2, yaw=-math.pi / 2), top=0.5, is_ramp=True)


def test_low_furniture_and_its_keepsake_need_a_hop():
    cleaning = practice(blocks=(OTTOMAN,), hiding_places=(HidingPlace("pearl", (-0.8, 0), 0.5),))
    assert drive(cleaning, EAST, 2).count(Happening.BUMPED) == 1
    assert (cleaning.body.height, dust_at(cleaning, -1, 0)) == (0, 1)
    assert cleaning.discoveries.hidden
    cleaning.body.ask_for_hop()
    assert Happening.FOUND in drive(cleaning, EAST, 0.6)
    assert cleaning.body.height == 0.5
    assert dust_at(cleaning, 0, 0) == 0


def test_a_ramp_leads_up_without_a_hop_or_a_bump():
    cleaning = practice(blocks=(OTTOMAN, RAMP))
    assert Happening.BUMPED not in drive(cleaning, EAST, 1.4)
    assert cleaning.body.height == pytest.approx(0.5)
    assert dust_at(cleaning, -2.4, 0) == 0


def test_a_gap_narrower_than_the_vacuum_stops_it():
    posts = tuple(Block(Footprint((0, z), 0.5, 1)) for z in (-1.68, 1.68))
    cleaning = practice(blocks=posts)
    drive(cleaning, EAST, 4)
    assert cleaning.body.spot[0] < -0.5


def test_pushing_a_thing_aside_uncovers_dirt_and_a_keepsake():
    cleaning = practice(
        pushables=(Pushable((0, 0.3), 0.5),), hiding_places=(HidingPlace("pearl", (0, 0.3)),)
    )
    assert stain_at(cleaning, 0, 0.3) == 1
    happenings = drive(cleaning, EAST, 2.5)
    assert happenings.index(Happening.PUSHED) < happenings.index(Happening.FOUND)
    assert stain_at(cleaning, 0, 0.3) == 0
    assert cleaning.things[0].spot[1] > 1


def test_a_thing_pushed_against_a_wall_jumps_clear():
    cleaning = practice(pushables=(Pushable((0, 0), 0.5),))
    drive(cleaning, EAST, 5)
    assert cleaning.body.spot[0] == pytest.approx(8.28)
    assert math.dist(cleaning.things[0].spot, cleaning.body.spot) > 1.2


def test_every_vacuum_and_every_cat_makes_a_difference_of_its_own():
    assert list(VACUUM_HANDLING) == [item.id for item in VACUUMS]
    assert list(QUIRKS) == [item.id for item in CATS]
    assert len({handling_of(vacuum.id, cat.id) for vacuum in VACUUMS for cat in CATS}) == 49
    assert all(0 < share <= 1 for item in VACUUMS for share in ratings(item.id).values())


def test_sky_zoom_is_at_least_15_percent_faster_than_bubbles():
    slow, fast = practice(), practice(vacuum="sky_zoom")
    for cleaning in (slow, fast):
        drive(cleaning, EAST, 1)
    assert fast.body.spot[0] + 6 > 1.15 * (slow.body.spot[0] + 6)


@pytest.mark.parametrize(("cat", "left"), [("mochi", 1), ("marshmallow", 0)])
def test_marshmallow_lands_with_a_puff(cat, left):
    cleaning = practice(patch(Kind.CRUMBS, -3, 0, 3), cat=cat)
    drive(cleaning, EAST, 0.6)
    cleaning.body.ask_for_hop()
    drive(cleaning, (0, 0), 1)
    assert stain_at(cleaning, cleaning.body.spot[0], 1.25) == left


@pytest.mark.parametrize(("cat", "rings"), [("mochi", 0), ("bluebell", 1)])
def test_bluebell_rings_near_a_keepsake(cat, rings):
    cleaning = practice(cat=cat, hiding_places=(HidingPlace("pearl", (0, 2.5)),))
    assert drive(cleaning, EAST, 3).count(Happening.SENSED) == rings


def test_a_loop_crosses_its_own_path_once():
    cleaning = practice()
    for wish, seconds in ((EAST, 2), ((0, 1), 0.8), (WEST, 1), ((0, -1), 1.8)):
        assert cleaning.tally.counts[Measure.CROSSINGS] == 0
        drive(cleaning, wish, seconds)
    assert cleaning.tally.counts[Measure.CROSSINGS] == 1
