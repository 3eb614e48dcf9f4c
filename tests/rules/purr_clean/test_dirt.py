import json
import math

import pytest

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Happening
from scripts.rules.purr_clean.floor_plan import Footprint
from scripts.rules.purr_clean.layout import Block, Pushable
from scripts.rules.purr_clean.snapshot import restore_snapshot, take_snapshot
from scripts.rules.purr_clean.stains import patch
from tests.rules.purr_clean.bot import Bot
from tests.rules.purr_clean.practice import EAST, WEST, drive, dust_at, practice, stain_at


def test_a_pass_leaves_a_stripe_as_wide_as_the_brush():
    cleaning = practice()
    drive(cleaning, (0, 0), 2)
    assert cleaning.cleanliness == 0
    drive(cleaning, EAST, 2.5)
    assert [dust_at(cleaning, 0, z) for z in (-1, -0.75, 0, 0.75, 1)] == [1, 0, 0, 0, 1]
    assert 0.05 < cleaning.cleanliness < 0.1


@pytest.mark.parametrize(("vacuum", "left"), [("bubbles", 1), ("minty", 0)])
def test_flour_takes_a_second_pass_or_more_suction(vacuum, left):
    cleaning = practice(patch(Kind.FLOUR, 0, 0, 2), vacuum=vacuum)
    drive(cleaning, EAST, 2.5)
    assert stain_at(cleaning, 0, 0) == left
    drive(cleaning, WEST, 2.5)
    assert stain_at(cleaning, 0, 0) == 0


@pytest.mark.parametrize(
    ("cat", "creeps", "left"), [("mochi", False, 2), ("mochi", True, 0), ("glimmer", False, 0)]
)
def test_glitter_lifts_at_once_only_slowly_or_with_glimmer(cat, creeps, left):
    cleaning = practice(patch(Kind.GLITTER, 0, 0, 2), cat=cat)
    drive(cleaning, EAST, 4, creeps)
    assert stain_at(cleaning, 0, 0) == left


@pytest.mark.parametrize(("cat", "smears"), [("mochi", True), ("pudding", False)])
def test_a_spill_smears_when_driven_through_unless_pudding_rides(cat, smears):
    cleaning = practice(patch(Kind.JUICE, 0, 0, 1.6), cat=cat)
    assert (Happening.SMEARED in drive(cleaning, EAST, 3)) == smears
    assert stain_at(cleaning, 3, 0) == smears


def test_a_spill_taken_from_its_edge_goes_without_a_smear():
    cleaning = practice(patch(Kind.JUICE, 0, 0, 1.6))
    happenings = []
    for tick in range(900):
        radius = max(2.2 - tick / 380, 0)
        x = -radius * math.cos(tick / 30) - cleaning.body.spot[0]
        z = radius * math.sin(tick / 30) - cleaning.body.spot[1]
        length = max(math.hypot(x, z), 0.6)
        happenings += drive(cleaning, (x / length, z / length), 1 / 60)
    assert Happening.SMEARED not in happenings
    assert not any(stain_at(cleaning, *grid.point_of(cell)) for cell in range(grid.CELLS))


def test_a_nearly_finished_patch_completes_itself():
    cleaning = practice(patch(Kind.CRUMBS, 0, 0.5, 0.8))
    assert stain_at(cleaning, 0, 1) == 1
    assert Happening.PATCH_FINISHED in drive(cleaning, EAST, 2.5)
    assert (stain_at(cleaning, 0, 1), dust_at(cleaning, 0, 1)) == (0, 1)


def test_no_dirt_lies_under_or_walled_in_behind_furniture():
    cleaning = practice(patch(Kind.MUD, 6, 0, 2), blocks=(Block(Footprint((2, 0), 0.5, 7)),))
    assert [dust_at(cleaning, x, 0) for x in (1, 2, 6)] == [1, 0, 0]
    assert stain_at(cleaning, 6, 0) == 0
    Bot(cleaning).finish()
    assert cleaning.cleanliness == 1


def half_done():
    return practice(patch(Kind.MUD, 0, 0, 2), pushables=(Pushable((-3, 0.2), 0.5),))


def test_a_snapshot_is_small_and_resumes_the_same_floor():
    cleaning, resumed = half_done(), half_done()
    drive(cleaning, EAST, 2)
    Bot(cleaning).finish(0.5)
    text = json.dumps(take_snapshot(cleaning))
    assert len(text) < 3000
    restore_snapshot(resumed, json.loads(text))
    assert resumed.cleanliness == cleaning.cleanliness
    assert all(resumed.dirt.layers_at(c) == cleaning.dirt.layers_at(c) for c in range(grid.CELLS))
    assert resumed.things[0].spot == pytest.approx(cleaning.things[0].spot, abs=0.01)
    assert resumed.tally.counts == cleaning.tally.counts


@pytest.mark.parametrize(
    "damage",
    [{"dirt": "AAAA"}, {"dirt": "é"}, {"dirt": ""}, {"things": [[99, 0]]}, {"twists": [["x"]]}],
)
def test_a_damaged_snapshot_is_refused_and_changes_nothing(damage):
    cleaning, resumed = half_done(), half_done()
    drive(cleaning, EAST, 2)
    with pytest.raises(ValueError, match=r"dirt|floor\.|ASCII"):
        restore_snapshot(resumed, take_snapshot(cleaning) | damage)
    assert take_snapshot(resumed) == take_snapshot(half_done())
