"""The view of a figure, alone on a turntable. Poses are given to it directly."""

import json
from pathlib import Path

import pytest
from godot import Node3D, PackedScene, Vector3, load

from scripts.rules.unbolt.figure import Pose
from scripts.unbolt.piece import Motion

pytestmark = pytest.mark.play(scene="")

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "figures"
NAMES = sorted(path.stem for path in FOLDER.glob("*.json"))


@pytest.fixture
def turntable(game):
    node = Node3D.new()
    game.root.add_child(node)
    yield node
    node.free()


def build(turntable, name):
    view = load("res://scenes/unbolt/figures/figure.tscn", PackedScene).instantiate()
    turntable.add_child(view)
    view.build(name)
    data = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    view.show_pose(pose(data), Motion.SNAP)
    return view, data


def pose(data, gone=(), tilt=0, turn=0, won=False):
    return Pose(tuple(gone), {arm["name"]: tilt for arm in data.get("arms", ())}, turn, won)


def leaving(data):
    held = {seat["part"] for seat in data["seats"]}
    return [part["name"] for part in data["parts"] if part["name"] in held or "after" in part]


def picture(view):
    """Where everything that can be seen is."""
    numbers = []
    for node in view.find_children("*", "GeometryInstance3D", True, False):
        if node.is_visible_in_tree():
            place = node.global_transform
            numbers += [*place.origin, *place.basis.x, *place.basis.y]
    return numbers


def lit(view):
    return {name for name, p in view.parts.items() if p.body.material_override == view.lit_paint}


@pytest.mark.parametrize("name", NAMES)
async def test_every_part_that_leaves_lands_on_a_place_of_its_own(turntable, name):
    view, data = build(turntable, name)
    gone = leaving(data)
    view.show_pose(pose(data, gone, won=True), Motion.SNAP)
    parts = [view.parts[each] for each in gone if each != "surprise"]
    middles = [part.body.to_global(part.middle) for part in parts]
    assert all(0.5 < each.y < 1.1 and Vector3(each.x, 0, each.z).length() > 2 for each in middles)
    assert len({(round(each.x, 1), round(each.z, 1)) for each in middles}) == len(parts)
    assert view.get_node("%Dancer").is_visible_in_tree()


@pytest.mark.parametrize("frames", [5, 25, 45])
async def test_an_undo_in_mid_flight_leaves_no_ghost(game, turntable, frames):
    view, data = build(turntable, "castle")
    whole = picture(view)
    view.show_pose(pose(data, leaving(data), 1, 7, won=True), Motion.FULL)
    await game.frames(frames)
    assert picture(view) != pytest.approx(whole, abs=1e-4)
    view.show_pose(pose(data), Motion.FULL)
    await game.seconds(1.2)
    assert picture(view) == pytest.approx(whole, abs=1e-4)


@pytest.mark.parametrize("motion", [Motion.FULL, Motion.CALM])
async def test_a_move_ends_where_a_resumed_game_starts(game, turntable, motion):
    view, data = build(turntable, "cuckoo_clock")
    later = pose(data, ["pendulum", "surprise", "left_roof"], -1, 2)
    view.show_pose(later, motion)
    await game.seconds(1.2)
    view.get_node("%Sparks").hide()
    resumed, _ = build(turntable, "cuckoo_clock")
    resumed.show_pose(later, Motion.SNAP)
    assert picture(view) == pytest.approx(picture(resumed), abs=1e-4)


async def test_the_lighter_side_rises_and_its_bolts_stay_upright(game, turntable):
    view, data = build(turntable, "scales")
    left, right = view.seat("weight_2_1"), view.seat("pear_1")
    view.show_pose(pose(data, tilt=1), Motion.FULL)
    await game.seconds(0.3)
    assert left.global_position.y - right.global_position.y == pytest.approx(1.05, abs=0.05)
    assert left.global_basis.y.dot(Vector3.UP) > 0.99


async def test_a_turn_takes_each_bolt_to_the_next_station_upright(game, turntable):
    view, data = build(turntable, "alarm_clock")
    first, station = view.seat("face_1"), view.seat("face_2").global_position
    view.show_pose(pose(data, turn=1), Motion.FULL)
    await game.seconds(0.32)
    assert first.global_position.distance_to(station) < 0.06
    assert first.global_basis.y.dot(Vector3.UP) == pytest.approx(1)


async def test_only_what_hides_a_bolt_now_lights_up(turntable):
    view, data = build(turntable, "well")
    view.show_cover("right_bucket_3")
    assert lit(view) == {"towel"}
    view.show_pose(pose(data, ["towel"], -1), Motion.SNAP)
    view.show_cover("right_bucket_3")
    (guard,) = lit(view)
    assert view.parts[guard].middle.x > 0
    view.show_cover("left_bucket_1")
    assert lit(view) == set()


async def test_a_move_sounds_and_a_resumed_game_is_silent(game, turntable):
    view, data = build(turntable, "cuckoo_clock")
    sounds = []
    view.sounded.connect(lambda name: sounds.append(name.removeprefix("unbolt/")))
    view.show_pose(pose(data, ["left_roof"], -1, 1), Motion.SNAP)
    await game.seconds(1.2)
    assert sounds == []
    view.show_pose(pose(data, ["left_roof", "pendulum", "surprise"], 0, 2), Motion.FULL)
    await game.seconds(1.2)
    assert sounds == ["tip", "notch", "plate_release", "surprise", "plate_land"]


@pytest.mark.parametrize("name", ["teapot", "", "../levels/unbolt/01"])
async def test_an_unknown_figure_is_refused_by_name(turntable, name):
    with pytest.raises(ValueError, match="there is no figure called"):
        build(turntable, name)
