"""The twists with something to do besides sweeping."""

import json
import math

import pytest

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Happening
from scripts.rules.purr_clean.hints import chore_errand
from scripts.rules.purr_clean.layout import Pushable
from scripts.rules.purr_clean.snapshot import restore_snapshot, take_snapshot
from scripts.rules.purr_clean.stains import patch, patches
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.followers import Followers
from scripts.rules.purr_clean.twists.orders import Orders
from scripts.rules.purr_clean.twists.rings import Rings
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.targets import Balloons, Bumpers
from scripts.rules.purr_clean.twists.waves import Wave, Waves
from tests.rules.purr_clean.bot import Bot
from tests.rules.purr_clean.practice import EAST, WEST, drive, practice, stain_at

STILL = (0, 0)
SCRIPT = Script("Do it")
PATCH = patches(Kind.LEAVES, 2, (0, 0))
CHORES = {
    "chase": Runaways(SCRIPT, "", ((0, 0),), (Kind.FLOUR,)),
    "parade": Followers(SCRIPT, ("",), (7, 0), (((-4, 1),),), Kind.MUD),
    "service": Orders(SCRIPT, (-4, 0), patches(Kind.CRUMBS, 2, (7, 5))),
    "leak": Rings(SCRIPT, patches(Kind.WATER, 2, (0, 0)), leaks=True),
    "balloon": Balloons(SCRIPT, "", (PATCH,)),
    "bumper": Bumpers(SCRIPT, "", (PATCH,)),
}


def begun(*names, thing=(3, 5)):
    """A clean floor, on which the first turn comes at once."""
    cleaning = practice(twists=[CHORES[name] for name in names], pushables=(Pushable(thing, 0.5),))
    cleaning.dirt.wipe_all()
    assert Happening.TURN_STARTED in drive(cleaning, EAST, 0.05)
    return cleaning


@pytest.mark.parametrize("name", CHORES)
def test_a_chore_waits_for_the_player_and_the_hints_lead_through_it(name):
    cleaning = begun(name)
    share = cleaning.cleanliness
    drive(cleaning, STILL, 40)
    assert chore_errand(cleaning) is not None
    assert share - 0.01 < cleaning.cleanliness < 1
    Bot(cleaning).finish()
    assert cleaning.is_spotless


def test_a_jobs_chores_come_one_after_another():
    cleaning = begun("bumper", "balloon")
    drive(cleaning, STILL, 10)
    assert [play.is_on for play in cleaning.plays] == [True, False]


def test_a_runaway_flees_from_the_vacuum():
    cleaning = begun("chase")
    (runner,) = cleaning.plays[0].figures
    drive(cleaning, STILL, 3)
    cleaning.body.spot = (runner.spot[0] * 0.9 - math.copysign(1.6, runner.spot[0]), runner.spot[1])
    gap = math.dist(runner.spot, cleaning.body.spot)
    drive(cleaning, STILL, 1)
    assert math.dist(runner.spot, cleaning.body.spot) > gap + 0.8


@pytest.mark.parametrize(
    ("creeps", "ending"), [(False, Happening.LEFT_BEHIND), (True, Happening.TURN_DONE)]
)
def test_followers_keep_up_only_with_a_slow_vacuum(creeps, ending):
    happenings = set(drive(begun("parade"), EAST, 6, creeps))
    assert happenings & {Happening.LEFT_BEHIND, Happening.TURN_DONE} == {ending}


@pytest.mark.parametrize("creeps", [False, True])
def test_a_cup_slops_only_at_a_fast_turn(creeps):
    cleaning = begun("service")
    assert drive(cleaning, EAST, 2, creeps) == [Happening.PICKED_UP]
    assert (Happening.SLOPPED in drive(cleaning, WEST, 1, creeps)) != creeps


def test_a_bucket_stops_a_leak_from_spreading():
    stopped, ignored = begun("leak", thing=(-4, 0)), begun("leak")
    assert Happening.TURN_DONE in drive(stopped, EAST, 1)
    for cleaning in (stopped, ignored):
        drive(cleaning, STILL, 8)
    assert (stain_at(stopped, 0, 1.5), stain_at(ignored, 0, 1.5)) == (0, 1)


@pytest.mark.parametrize("corner", [(8.5, 6.5), (-8.5, -6.5), (0, -6.5)])
def test_a_thing_in_a_corner_can_still_be_brought_to_its_ring(corner):
    cleaning = begun("leak", thing=corner)
    bot = Bot(cleaning)
    while errand := chore_errand(cleaning):
        bot.drive_to(errand)
    assert bot.seconds < 30


def test_a_balloon_pops_only_at_a_hop():
    cleaning = begun("balloon")
    assert Happening.BURST not in drive(cleaning, EAST, 1.3) + drive(cleaning, STILL, 1)
    cleaning.body.ask_for_hop()
    assert Happening.BURST in drive(cleaning, STILL, 1)
    assert stain_at(cleaning, 0, 1.5) == 1


def test_a_bumper_throws_the_vacuum_back_twice_and_then_bursts():
    happenings = drive(begun("bumper"), EAST, 4)
    assert happenings[:3] == [Happening.BOUNCED, Happening.BOUNCED, Happening.BURST]


def test_a_wave_arrives_late_and_never_sets_the_meter_back():
    cleaning = practice(twists=[Waves((Wave("", (patch(Kind.LEAVES, -6, 0, 2),)),))])
    drive(cleaning, EAST, 6)
    assert stain_at(cleaning, -6, 0) == 0
    cleaning.dirt.wipe_all()
    before = cleaning.cleanliness
    drive(cleaning, STILL, 3)
    assert stain_at(cleaning, -6, 0) == 1
    assert cleaning.cleanliness >= before


def test_a_saved_job_resumes_at_the_turn_that_it_had_reached():
    cleaning = begun("bumper", "chase")
    Bot(cleaning).drive_to(chore_errand(cleaning))
    drive(cleaning, STILL, 6)
    assert cleaning.plays[1].is_on
    resumed = practice(twists=cleaning.job.twists, pushables=cleaning.terrain.layout.pushables)
    restore_snapshot(resumed, json.loads(json.dumps(take_snapshot(cleaning))))
    assert resumed.cleanliness == cleaning.cleanliness
    assert [play.turn for play in resumed.plays] == [1, 0]
    Bot(resumed).finish()


def test_numbers_that_are_too_large_end_a_chore_and_add_no_dirt():
    cleaning = practice(twists=[CHORES["chase"]])
    restore_snapshot(cleaning, take_snapshot(cleaning) | {"twists": [[99, 10**8]]})
    assert cleaning.dirt_to_come == 0
