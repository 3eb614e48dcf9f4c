import pytest

from scripts.rules.outcome import Refusal
from scripts.rules.wood_bolts.cover import ALIGNMENT
from scripts.rules.wood_bolts.motion import EXIT_DEPTH, Cleared, Impact, LeftScreen
from scripts.rules.wood_bolts.state import Move, Reason
from tests.rules.wood_bolts.workbench import Workbench, plank


def test_a_plank_with_two_screws_stays_put():
    bench = Workbench(plank((1, 5), (5, 5), holes=[(1, 5), (2, 5), (5, 5)]))
    before = bench.pose()
    bench.move((5, 5))
    assert bench.frames == []
    assert bench.pose()[:4] == before[:4]


def test_a_plank_with_one_screw_swings_and_hangs_straight_down():
    bench = Workbench(plank((1, 5), (5, 5)))
    bench.move((5, 5))
    assert bench.pose()[:4] == (1.0, 3.0, 0.0, -1.0)
    assert min(frame.poses[0][0] for frame in bench.frames) < 0.5, "it swings past the vertical"


def test_a_plank_with_no_screw_falls_off_the_screen_and_wins():
    bench = Workbench(plank((1, 5), (5, 5)))
    bench.move((5, 5))
    assert not bench.state.won
    bench.move((1, 5))
    assert bench.state.won
    assert (bench.events(Cleared), bench.events(LeftScreen)) == ([Cleared(0)], [LeftScreen(0)])
    assert bench.frames[-2].poses[0][1] < -EXIT_DEPTH


def test_motion_starts_in_the_first_frame():
    bench = Workbench(plank((1, 5), (5, 5)))
    bench.move((5, 5))
    assert bench.frames[0].poses[0][1] < 5.0


def test_one_screw_passes_through_every_plank_over_its_hole():
    bench = Workbench(plank((1, 8), (3, 8)), plank((3, 8), (5, 8), layer=1))
    bench.move((3, 8))
    assert (bench.pose(0)[:2], bench.pose(1)[:2]) == ((1.0, 7.0), (5.0, 7.0))


@pytest.mark.parametrize("layer", [0, 1, 4])
def test_a_screw_stops_planks_of_every_layer(layer):
    bench = Workbench(plank((1, 8), (5, 8), layer=layer), plank((3, 6), (3, 2), layer=2))
    bench.move((5, 8))
    assert bench.pose().x > 2.5
    assert {impact.other_plank for impact in bench.events(Impact)} == {None}


@pytest.mark.parametrize(("layer", "lands"), [(0, True), (1, False)])
def test_a_plank_lands_only_on_planks_of_its_own_layer(layer, lands):
    bench = Workbench(plank((3, 6), (3, 6)), plank((0, 2), (6, 2), layer=layer))
    bench.move((3, 6))
    if lands:
        assert bench.pose()[:2] == pytest.approx((3.0, 2.76), abs=0.03)
        assert bench.events(Impact)[0].other_plank == 1
    else:
        assert bench.pose() is None


def test_a_plank_falls_when_the_plank_under_it_goes():
    bench = Workbench(plank((3, 6), (3, 6)), plank((1, 4), (5, 4)))
    bench.move((3, 6))
    bench.move((5, 4))
    assert bench.pose(0) is None


def test_a_plank_falls_when_the_screw_under_it_is_moved():
    bench = Workbench(plank((1, 6), (5, 6), holes=[(3, 6)]), pegs=[(2, 4), (4, 4)])
    bench.move((3, 6))
    assert bench.pose()[:2] == pytest.approx((3.0, 4.58), abs=0.03)
    bench.move((4, 4))
    assert bench.state.won


def test_a_plank_slides_off_a_slope():
    bench = Workbench(plank((2, 7), (2, 7)), plank((1, 6), (5, 2)))
    bench.move((2, 7))
    assert bench.pose() is None
    assert bench.frames[-2].poses[0][0] > 5.0


def test_a_hole_under_solid_wood_is_blocked_until_the_wood_goes():
    bench = Workbench(plank((1, 5), (5, 5)), empty=[(3, 5)])
    assert bench.move((5, 5), (3, 5)) is Reason.BLOCKED
    assert bench.board.blockers(bench.state, bench.holes.index((3, 5))) == [0]
    bench.move((5, 5))
    assert bench.move((1, 5), (3, 5)) is None


def test_a_hole_in_one_plank_is_blocked_by_the_wood_of_another():
    bored = plank((1, 5), (5, 5), layer=1, holes=[(1, 5), (3, 5), (5, 5)])
    bench = Workbench(bored, plank((3, 3), (3, 7)), empty=[(3, 5)])
    assert bench.move((5, 5), (3, 5)) is Reason.BLOCKED


def test_a_hole_that_lines_up_after_a_swing_pins_the_plank_again():
    bench = Workbench(plank((1, 5), (4, 5)), empty=[(1, 2)])
    bench.move((4, 5))
    bench.move((7, 10), (1, 2))
    assert bench.pose().pins.bit_count() == 2
    bench.move((1, 5))
    assert bench.pose()[:2] == (1.0, 0.5), "it now hangs from the new screw"


@pytest.mark.parametrize(("offset", "takes"), [(ALIGNMENT - 0.01, True), (ALIGNMENT + 0.01, False)])
def test_holes_line_up_within_the_tolerance(offset, takes):
    bench = Workbench(plank((1, 5), (5, 5), holes=[(1, 5), (3, 5), (5, 5)]), empty=[(3, 5)])
    shifted = bench.state._replace(planks=(bench.pose()._replace(y=5 + offset),))
    assert (bench.holes.index((3, 5)) in bench.board.open_holes(shifted)) is takes


def test_a_refusal_gives_its_reason():
    bench = Workbench(plank((1, 5), (5, 5)))
    assert bench.move((7, 9), (7, 10)) is Reason.NO_SCREW
    assert bench.move((1, 5), (5, 5)) is Reason.OCCUPIED
    assert bench.move((1, 5), (1, 5)) is Reason.OCCUPIED
    for hole in (-1, 99):
        assert bench.board.apply(bench.state, Move(0, hole)) == Refusal(Reason.NO_SUCH_HOLE)
    bench.move((1, 5))
    bench.move((5, 5))
    assert bench.move((7, 10), (1, 5)) is Reason.WON
