"""Each room's scene, checked against the engine's own physics."""

import math
from itertools import pairwise

import pytest
from godot import PackedScene, Transform3D, Vector3, load

from scripts.rules.purr_clean.floor_plan import PICKUP_RANGE
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.scatter import scatter
from scripts.rules.purr_clean.tour import Tour

pytestmark = pytest.mark.play(game="purr-clean", scene="")

SHARED = ("Sofa", "CoffeeTable", "chair", "Lamp", "Plant", "TvCabinet")
FURNITURE = {
    "living_room": SHARED,
    "sunny_kitchen": (*SHARED, "KitchenIsland", "Chair"),
    "dreamy_bedroom": (*SHARED, "DoubleBed", "BedsideLamp"),
    "craft_room": (*SHARED, "CraftTable", "Chair"),
    "cozy_attic": (*SHARED, "Shelf"),
    "supermarket": ("AisleShelf", "GroceryShelf"),
}


def add(game, name):
    node = load(f"res://scenes/purr_clean/{name}.tscn", PackedScene).instantiate()
    game.root.add_child(node)
    return node


@pytest.mark.parametrize("index", range(len(PLACES)), ids=[place.id for place in PLACES])
async def test_the_vacuum_can_drive_to_every_spot_that_mess_can_lie_on(game, index):
    room, vacuum = add(game, f"rooms/{PLACES[index].id}"), add(game, "vacuum")
    await game.frames(2)
    names = " ".join(piece.name for piece in room.furniture.get_children())
    assert all(wanted in names for wanted in FURNITURE.get(PLACES[index].id, ()))

    def is_free(start, end):
        at = Transform3D().translated(Vector3(start[0], 0.05, start[1]))
        return not vacuum.test_move(at, Vector3(end[0] - start[0], 0, end[1] - start[1]))

    plan = room.survey()
    spots, reached, frontier = set(plan.spots()), {plan.start}, [plan.start]
    while frontier:
        x, z = here = frontier.pop()
        for there in ((x + 0.5, z), (x - 0.5, z), (x, z + 0.5), (x, z - 0.5)):
            if there in spots and there not in reached and is_free(here, there):
                reached.add(there)
                frontier.append(there)
    assert reached == spots
    for lap in range(25):
        mess = scatter(plan, Tour(lap, index))
        assert set(mess) <= spots
        assert min(math.dist(spot, plan.start) for spot in mess) > PICKUP_RANGE + 1
        route = [plan.start, *plan.route(plan.start, mess[0])]
        assert all(is_free(*leg) for leg in pairwise(route))
