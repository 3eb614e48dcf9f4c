from itertools import combinations, pairwise
from math import dist, pi

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.purr_clean.floor_plan import PICKUP_RANGE, FloorPlan, Footprint
from scripts.rules.purr_clean.scatter import scatter
from scripts.rules.purr_clean.tour import Tour

START = (0.0, 5.0)
VACUUM_RADIUS = 0.7
furniture = st.lists(
    st.builds(
        Footprint,
        st.tuples(st.floats(-8, 8), st.floats(-6, 0)),
        st.floats(0.1, 2.5),
        st.floats(0.1, 1),
        st.floats(-pi, pi),
    ),
    max_size=8,
)


def test_pickup_reaches_exactly_1_45():
    plan = FloorPlan([], START)
    assert plan.can_pick_up((0, 0), (1.45, 0))
    assert not plan.can_pick_up((0, 0), (1.46, 0))


def test_nothing_is_picked_up_through_a_shelf():
    plan = FloorPlan([Footprint((0, 0), 3, 0.05, yaw=pi / 2)], START)
    assert not plan.can_pick_up((-0.75, 2), (0.5, 2))
    assert plan.can_pick_up((-0.75, 3.2), (0.5, 3.2))


def test_no_mess_lies_behind_a_barrier():
    plan = FloorPlan([Footprint((0, 0), 9, 0.1)], START)
    assert all(z > 0 for lap in range(20) for _, z in scatter(plan, Tour(lap)))


def test_mess_lies_elsewhere_on_each_lap_and_stays_put_within_one():
    plan = FloorPlan([], START)
    assert len({frozenset(scatter(plan, Tour(lap))) for lap in range(50)}) == 50
    assert scatter(plan, Tour(3)) == scatter(plan, Tour(3, cleaned=frozenset({0})))


def test_a_room_without_floor_or_start_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="start"):
        FloorPlan([Footprint(START, 1, 1)], START)
    closet = [Footprint((0, 3), 9, 0.1), Footprint((2, 5), 0.1, 2), Footprint((-2, 5), 0.1, 2)]
    with pytest.raises(ValueError, match="too little free floor"):
        scatter(FloorPlan(closet, START), Tour())


@given(furniture, st.integers(0, 1000))
def test_a_route_to_every_mess_keeps_clear_of_the_furniture(pieces, lap):
    plan = FloorPlan(pieces, START)
    spots = scatter(plan, Tour(lap, room=5))
    assert len(spots) == 8
    assert all(dist(a, b) >= 1 for a, b in combinations(spots, 2))
    for spot in spots:
        assert dist(spot, START) > PICKUP_RANGE
        route = [START, *plan.route(START, spot)]
        assert route[-1] == spot
        for (ax, az), (bx, bz) in pairwise(route):
            line = [(ax + (bx - ax) * t / 20, az + (bz - az) * t / 20) for t in range(21)]
            assert all(
                p.distance_to(point) >= VACUUM_RADIUS - 1e-6 for p in pieces for point in line
            )
