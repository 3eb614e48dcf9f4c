"""The twists that change how the vacuum drives."""

import math

import pytest

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Happening
from scripts.rules.purr_clean.job import Measure
from scripts.rules.purr_clean.stains import patch
from scripts.rules.purr_clean.twists.cord import LENGTH, Cord
from scripts.rules.purr_clean.twists.crust import Crust
from scripts.rules.purr_clean.twists.floors import Belts, Slippery, Turntable, Wind
from scripts.rules.purr_clean.twists.light import Dark, Spotlight
from scripts.rules.purr_clean.twists.sleeper import Sleeper
from scripts.rules.purr_clean.twists.supplies import BAG_SIZE, Bag, Suds
from tests.rules.purr_clean.bot import Bot
from tests.rules.purr_clean.practice import EAST, WEST, drive, dust_at, practice, stain_at

STILL = (0, 0)


def stopping_distance(cleaning, way):
    drive(cleaning, way, 1.2)
    before = cleaning.body.spot
    drive(cleaning, STILL, 2)
    return math.dist(before, cleaning.body.spot)


def test_ice_lengthens_the_way_to_a_stop():
    assert stopping_distance(practice(), EAST) < 0.5
    assert stopping_distance(practice(twists=[Slippery()]), EAST) > 1.5


def test_wax_is_slippery_only_where_it_has_been_cleaned():
    cleaning = practice(twists=[Slippery(only_where_clean=True)])
    drive(cleaning, EAST, 1)
    assert stopping_distance(cleaning, EAST) < 0.5
    assert stopping_distance(cleaning, WEST) > 1.5


@pytest.mark.parametrize(("creeps", "is_blown"), [(False, True), (True, False)])
def test_gusts_catch_only_a_fast_vacuum(creeps, is_blown):
    cleaning = practice(twists=[Wind((0, 2))])
    drive(cleaning, EAST, 2.8, creeps)
    assert (cleaning.body.spot[1] > 1) == is_blown


def test_a_belt_carries_a_resting_vacuum_to_its_end():
    cleaning = practice(twists=[Belts((((-7, 0), (0, 0)),))])
    drive(cleaning, EAST, 0.1)
    drive(cleaning, STILL, 5)
    assert cleaning.body.spot == pytest.approx((0, 0), abs=0.2)


def test_a_turntable_carries_it_round_the_middle():
    cleaning = practice(twists=[Turntable((-3, 0), 4)])
    drive(cleaning, EAST, 0.02)
    drive(cleaning, STILL, 5.2)
    assert cleaning.body.spot == pytest.approx((0, 0), abs=0.3)


def test_a_full_bag_lifts_nothing_until_it_is_emptied():
    cleaning = practice(twists=[Bag((-8, 0))])
    drive(cleaning, EAST, 0.5)
    cleaning.plays[0].resume([BAG_SIZE - 10])
    assert drive(cleaning, EAST, 1.5).count(Happening.BAG_FILLED) == 1
    assert dust_at(cleaning, 0, 0) == 1
    assert Happening.BAG_EMPTIED in drive(cleaning, WEST, 3)
    drive(cleaning, EAST, 3)
    assert dust_at(cleaning, 0, 0) == 0


def test_jam_lifts_only_with_suds():
    cleaning = practice(patch(Kind.JAM, -2, 0, 1.6), twists=[Suds((6, 0))])
    assert Happening.LATHERED in drive(cleaning, EAST, 3.5)
    assert stain_at(cleaning, -2, 0) == 2
    drive(cleaning, WEST, 3.5)
    assert stain_at(cleaning, -2, 0) == 0


def test_clay_lifts_only_after_a_landing_has_shattered_it():
    cleaning = practice(patch(Kind.CLAY, 0, 0, 2.5), twists=[Crust()])
    drive(cleaning, EAST, 1.3)
    drive(cleaning, STILL, 3)
    assert stain_at(cleaning, 0, 0) == 2
    cleaning.body.ask_for_hop()
    assert Happening.SHATTERED in drive(cleaning, STILL, 3)
    assert stain_at(cleaning, 0, 0) == 0


def test_a_cord_holds_until_a_steady_pull_frees_it_and_then_nothing_lifts():
    cleaning = practice(twists=[Cord(((-6, 0), (7, 0)))])
    assert Happening.UNPLUGGED not in drive(cleaning, EAST, 1.8)
    assert cleaning.body.spot[0] == pytest.approx(LENGTH - 6, abs=0.3)
    happenings = drive(cleaning, EAST, 3)
    assert happenings.index(Happening.UNPLUGGED) < happenings.index(Happening.PLUGGED_IN)
    assert (dust_at(cleaning, 3, 0), dust_at(cleaning, 7.5, 0)) == (1, 0)


def test_a_lantern_is_lit_by_driving_up_to_it():
    cleaning = practice(twists=[Dark(((0, 0), (0, 5)))])
    assert drive(cleaning, EAST, 3).count(Happening.LIT) == 1
    assert cleaning.plays[0].save() == [1, 0]


@pytest.mark.parametrize(("z", "left"), [(0, 0), (5, 2)])
def test_in_the_spotlight_mud_lifts_at_once(z, left):
    cleaning = practice(patch(Kind.MUD, 0, 0, 2), twists=[Spotlight(((0, z), (0.2, z)))])
    drive(cleaning, EAST, 2.5)
    assert stain_at(cleaning, 0, 0) == left


@pytest.mark.parametrize(("creeps", "wakings"), [(False, 1), (True, 0)])
def test_only_rushing_by_wakes_the_sleeper_who_then_sheds(creeps, wakings):
    cleaning = practice(twists=[Sleeper((0, 2))])
    drive(cleaning, EAST, 5, creeps)
    assert cleaning.tally.counts[Measure.WAKINGS] == wakings
    assert stain_at(cleaning, 0, 2) == wakings


@pytest.mark.parametrize(("kind", "twist"), [(Kind.JAM, Suds((6, 0))), (Kind.ICE, Crust())])
def test_the_hints_lead_through_what_such_dirt_needs(kind, twist):
    cleaning = practice(patch(kind, 0, 0, 3), twists=[twist])
    Bot(cleaning).finish(0.8)
    assert stain_at(cleaning, 0, 0) == 0
