"""Where the mess lies. It follows from the furniture, so moving a sofa can never bury a piece."""

from math import dist

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.floor_plan import PICKUP_RANGE, FloorPlan, Point
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.tour import Tour

_CLEAR_OF_START = PICKUP_RANGE + 1.3
_SPACINGS = (4.0, 3.0, 2.0, 1.0)


def scatter(plan: FloorPlan, tour: Tour) -> list[Point]:
    """One reachable spot for each piece of mess, well apart, and different on every lap."""
    return scatter_pieces(plan, tour.total, seed=tour.lap * len(PLACES) + tour.room)


def scatter_pieces(plan: FloorPlan, count: int, seed: int) -> list[Point]:
    prng = Prng(seed)
    spots = prng.shuffled(spot for spot in plan.spots() if dist(spot, plan.start) > _CLEAR_OF_START)
    chosen: list[Point] = []
    for spacing in _SPACINGS:
        for spot in spots:
            if all(dist(spot, other) >= spacing for other in chosen):
                chosen.append(spot)
                if len(chosen) == count:
                    return chosen
    raise ValueError("the room has too little free floor for its mess")
