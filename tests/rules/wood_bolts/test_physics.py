import math
from itertools import pairwise

import pytest

from scripts.rules.wood_bolts.motion import FRAME_SECONDS, Impact
from scripts.rules.wood_bolts.physics import body, world
from scripts.rules.wood_bolts.shape import MARGIN, SCREW_RADIUS
from tests.rules.wood_bolts.workbench import Workbench, plank

SWINGS = [
    ((2, 7), (3, 7)),
    ((0, 7), (6, 7)),
    ((3, 7), (4, 2)),
    ((3, 3), (5, 6)),
    ((3, 2), (3, 8)),
    ((1, 7), (4, 7), (4, 4)),
    ((2, 2), (2, 6), (5, 6)),
]


@pytest.fixture
def undamped(monkeypatch):
    monkeypatch.setattr(body, "_FIRST_DAMPING", 0.0)
    monkeypatch.setattr(body, "_DAMPING_PER_SECOND", 0.0)


def closed_form_period(dx, dy):
    """Of a rectangle hinged at one end, at any amplitude, by the arithmetic-geometric mean."""
    span = math.hypot(dx, dy)
    inertia = ((span + 2 * MARGIN) ** 2 + (2 * MARGIN) ** 2) / 12 + (span / 2) ** 2
    a, b = 1.0, math.cos(math.atan2(dx, -dy) / 2)
    for _ in range(8):
        a, b = (a + b) / 2, math.sqrt(a * b)
    return math.tau * math.sqrt(inertia / (body.GRAVITY * span / 2)) / a


def passes_through_the_vertical(dx, dy):
    bench = Workbench(plank((0, 7), (dx, 7 + dy)))
    bench.move((dx, 7 + dy))
    xs = [frame.poses[0][0] for frame in bench.frames]
    return [(n + a / (a - b)) * FRAME_SECONDS for n, (a, b) in enumerate(pairwise(xs)) if a * b < 0]


@pytest.mark.usefixtures("undamped")
@pytest.mark.parametrize("end", [(1, -6), (1, -2), (1, -1), (3, -3), (1, 0), (2, 0), (3, -1)])
@pytest.mark.interpreted("it patches constants that are compiled in")
def test_an_undamped_swing_has_the_closed_form_period_within_half_a_percent(end):
    passes = passes_through_the_vertical(*end)
    assert (passes[4] - passes[0]) / 2 == pytest.approx(closed_form_period(*end), rel=0.005)


@pytest.mark.parametrize("points", SWINGS)
def test_a_swing_rests_within_about_two_and_a_half_seconds(points):
    bench = Workbench(plank(*points))
    bench.move(points[-1])
    assert len(bench.frames) * FRAME_SECONDS < 2.75
    assert bench.pose().x == pytest.approx(points[0][0], abs=1e-4)
    assert bench.pose().y < points[0][1]


@pytest.mark.parametrize("height", range(2, 11))
@pytest.mark.parametrize("half_length", [0, 1, 3])
def test_a_plank_dropped_from_any_height_hits_a_screw_and_tips_off(height, half_length):
    ends = (3 - half_length, height), (3 + half_length, height)
    bench = Workbench(plank(*ends, holes=[(3, height)]), pegs=[(3, 0)])
    bench.move((3, height))
    first = bench.events(Impact)[0]
    assert (first.x, first.y) == pytest.approx((3.0, SCREW_RADIUS), abs=0.01)
    assert bench.state.won, "it does not balance on the screw"


def test_a_plank_does_not_stand_on_end_on_a_screw():
    bench = Workbench(plank((3, 4), (3, 8), holes=[(3, 6)]), pegs=[(3, 2)])
    bench.move((3, 6))
    assert bench.state.won


def test_an_upright_plank_tips_the_way_that_is_free():
    for peg in (2, 4):
        bench = Workbench(plank((3, 4), (3, 8)), pegs=[(peg, 7)])
        bench.move((3, 8))
        assert abs(bench.pose().x - 3) > 0.2 or bench.pose().y < 4


def test_a_pile_comes_to_rest_without_jitter():
    tiles = [plank((2, y), (4, y), holes=[(3, y)]) for y in (3, 5, 7)]
    bench = Workbench(*tiles, plank((0, 1), (6, 1)))
    for y in (3, 5, 7):
        bench.move((3, y))
        assert len(bench.frames) < 90
        last, before = bench.frames[-1].poses, bench.frames[-3].poses
        assert all(last[index] == pytest.approx(before[index], abs=0.003) for index in last)
    heights = [pose.y for pose in bench.state.planks[:3]]
    assert heights == pytest.approx([1.76, 2.52, 3.28], abs=0.06)


@pytest.mark.usefixtures("undamped")
@pytest.mark.interpreted("it patches constants that are compiled in")
def test_whatever_still_moves_at_the_step_cap_rests_where_it_is():
    bench = Workbench(plank((1, 7), (4, 7)))
    bench.move((4, 7))
    assert len(bench.frames) == world.MAX_STEPS
    assert bench.pose()[:4] == pytest.approx(bench.frames[-1].poses[0], abs=1e-4)
