import math

import pytest
from godot import JoyAxis, JoyButton, Key, Vector2, Vector3

from scripts.rules.prng import Prng
from scripts.rules.profile.bindings import Binding
from scripts.rules.purr_clean.layout import HIGHEST_HOP
from scripts.rules.purr_clean.tour import Tour
from tests.play.purr_clean.driver import cleaning, go_to, player, room, saved, spot

pytestmark = pytest.mark.play(game="purr-clean")

HINT = "WASD / arrows to drive • Space to hop • Drag to look • Vacuum the sparkly mess ✨"
DIRECTIONS = {
    (Key.KEY_W, Key.KEY_UP): Vector3(0, 0, -1),
    (Key.KEY_S, Key.KEY_DOWN): Vector3(0, 0, 1),
    (Key.KEY_A, Key.KEY_LEFT): Vector3(-1, 0, 0),
    (Key.KEY_D, Key.KEY_RIGHT): Vector3(1, 0, 0),
}


def yaw(game):
    return game.root.get_camera_3d().rotation.y


async def test_the_keys_drive_relative_to_the_camera(game):
    vacuum = player(game)
    await game.drag((400, 300), (600, 300))
    assert yaw(game) < -1
    for keys, direction in DIRECTIONS.items():
        for key in keys:
            vacuum.park((0, 3))
            await game.key(key, seconds=0.3)
            expected = direction.rotated(Vector3(0, 1, 0), yaw(game))
            assert Vector3(0, 0, 3).direction_to(vacuum.position).dot(expected) > 0.99
            assert vacuum.basis.z.dot(expected) > 0.95


async def test_the_keys_in_the_wasd_positions_drive_on_azerty(game):
    await game.key(Key.KEY_W, seconds=0.4, keycode=Key.KEY_Z)
    assert spot(player(game))[1] < 2


async def test_the_vacuum_speeds_up_leans_and_rolls_to_a_stop(game):
    vacuum, ride = player(game), game.find("Ride")
    game.key_down(Key.KEY_D)
    await game.frames(4)
    assert 0 < vacuum.velocity.length() < vacuum.top_speed / 2
    await game.frames(8)
    assert 0.02 < ride.rotation.length() < 0.3
    await game.seconds(0.3)
    assert vacuum.velocity.length() == pytest.approx(vacuum.top_speed, rel=0.01)
    game.key_up(Key.KEY_D)
    await game.frames(3)
    assert vacuum.velocity.length() > 1
    await game.seconds(0.3)
    assert vacuum.velocity.length() == 0


async def test_furniture_stops_the_vacuum_and_a_slant_slides_along_it(game):
    vacuum, table = player(game), game.find("CoffeeTable")
    await game.key(Key.KEY_W, seconds=2)
    assert table.position.z + 1.2 < vacuum.position.z < 0
    game.key_down(Key.KEY_W)
    await game.key(Key.KEY_D, seconds=0.5)
    assert vacuum.position.x > 1


async def test_a_corner_met_almost_head_on_does_not_hold_the_vacuum(game):
    table = game.find("CoffeeTable").get_node("Shape")
    corner = table.global_position + table.shape.size / 2
    player(game).park((corner.x + 0.1, 1))
    await game.key(Key.KEY_W, seconds=1.6)
    assert spot(player(game))[1] < corner.z - 1


@pytest.mark.parametrize("index", range(6))
async def test_wild_hopping_never_leaves_the_floor_that_can_be_driven(game, index):
    await go_to(game, Tour(room=index))
    vacuum, prng, spots = player(game), Prng(index), cleaning(game).terrain.plan.spots()
    body = cleaning(game).body
    for _ in range(14):
        game.stick_move(JoyAxis.JOY_AXIS_LEFT_X, prng.uniform(-1, 1))
        game.stick_move(JoyAxis.JOY_AXIS_LEFT_Y, prng.uniform(-1, 1))
        for _ in range(2):
            await game.pad(JoyButton.JOY_BUTTON_A)
            await game.seconds(0.25)
            assert 0.7 < vacuum.position.y < 1.2 + HIGHEST_HOP
            await game.until(lambda: not body.is_airborne, seconds=0.8)
        assert min(math.dist(spot(vacuum), free) for free in spots) < 1.5


@pytest.mark.parametrize("index", range(6))
async def test_a_click_leads_there_from_wherever_the_vacuum_has_got_to(game, index):
    await go_to(game, Tour(room=index))
    vacuum, prng, spots = player(game), Prng(index), room(game).survey().spots()
    autopilot = game.find("Autopilot")
    for _ in range(5):
        game.stick_move(JoyAxis.JOY_AXIS_LEFT_X, prng.uniform(-1, 1))
        game.stick_move(JoyAxis.JOY_AXIS_LEFT_Y, prng.uniform(-1, 1))
        await game.seconds(2)
        game.release_everything()
        goal = spots[prng.below(len(spots))]
        autopilot.go(goal)
        await game.until(lambda: not autopilot.visible)
        assert math.dist(spot(vacuum), goal) < 0.2


async def scripted_drive(game):
    """Presses keys at fixed physics ticks, and returns where that leads."""
    vacuum, camera = player(game), game.root.get_camera_3d()
    vacuum.park((0, 3))
    camera.snap_behind(vacuum)
    await game.tree.physics_frame
    for key, ticks in ((Key.KEY_D, 40), (Key.KEY_SPACE, 2), (Key.KEY_W, 70), (Key.KEY_A, 60)):
        game.key_down(key)
        for _ in range(ticks):
            await game.tree.physics_frame
        game.key_up(key)
    return [*spot(vacuum), yaw(game), cleaning(game).dirt.left]


async def drives_the_same(game, end, rates):
    await go_to(game, Tour(lap=len(rates) + 1))  # A new lap has all of its dirt.
    assert await scripted_drive(game) == pytest.approx(end, abs=0.01)
    if rates:
        await game.restart(drives_the_same, play={"fps": rates[0]}, end=end, rates=rates[1:])


async def test_the_same_keys_lead_to_the_same_place_and_dirt_at_30_60_and_144_fps(game):
    await game.seconds(0.5)
    end = await scripted_drive(game)
    assert math.dist(end[:2], (0, 3)) > 2
    await game.restart(drives_the_same, play={"fps": 30}, end=end, rates=[144])


@pytest.mark.parametrize("device", ["key", "stick", "click"])
async def test_the_vacuum_stops_when_the_window_loses_focus(game, device):
    if device == "key":
        game.key_down(Key.KEY_A)
    elif device == "click":
        await game.click(Vector3(-6, 0, 1))
    else:
        await game.tap("Hint")
        await game.frames(2)
        game.touch_down(game.position_of(game.find("Stick")) - Vector2(50, 0))
    await game.seconds(0.3)
    assert player(game).velocity.length() > 4
    await game.lose_focus()
    await game.seconds(0.3)
    assert player(game).velocity.length() == 0


@pytest.mark.play(size=(390, 844))
async def test_stick_hop_and_look_work_at_once(game):
    vacuum = player(game)
    await game.tap("Hint")
    await game.frames(2)
    stick = game.position_of(game.find("Stick"))
    game.touch_down(stick, finger=0)
    game.touch_move(stick + Vector2(0, -60), finger=0)
    game.touch_down((200, 300), finger=1)
    game.touch_move((250, 300), finger=1)
    await game.tap("Hop", finger=2)
    await game.seconds(0.25)
    assert vacuum.position.y > 0.7
    assert vacuum.position.z < 2.3
    assert yaw(game) == pytest.approx(-0.3, abs=0.02)
    await game.tap("🛍️ Shop", finger=2)
    assert game.shows("Whisker & Wheel Workshop")
    await game.back()
    await game.seconds(0.5)
    assert vacuum.velocity.length() == 0


async def test_a_click_on_a_button_does_not_drive_and_one_on_the_cat_hops(game):
    vacuum = player(game)
    await game.click("Hint")
    await game.click(vacuum.position + Vector3(0, 1, 0))
    await game.seconds(0.25)
    assert vacuum.position.y > 0.7
    assert spot(vacuum) == pytest.approx((0, 3), abs=0.01)


async def test_the_hint_pill_follows_the_device_and_the_bindings(game):
    assert HINT in game.texts()
    assert not game.find("Stick").is_visible_in_tree()
    await game.pad(JoyButton.JOY_BUTTON_Y)
    assert game.shows("Left stick to drive • A to hop • Right stick to look")
    await game.tap("Hint")
    assert game.shows("Steer or tap to drive")
    assert game.find("Stick").is_visible_in_tree()
    await game.key(Key.KEY_H)
    assert HINT in game.texts()
    game.autoload("Device").rebind("move_forward", Binding("key", Key.KEY_Z))
    assert game.shows("ZASD / arrows to drive")


async def test_a_mouse_that_has_not_driven_is_told_how(game):
    await game.seconds(8.5)
    assert game.shows("You can also click the floor to drive there")


@pytest.mark.play(files=saved(reduced_motion=True))
async def test_reduced_motion_keeps_the_ride_the_mess_and_the_view_still(game):
    ride, floating = game.find("Ride"), game.group("mess")[0].get_node("Float")
    before = ride.transform, floating.transform, yaw(game)
    game.key_down(Key.KEY_A)
    await game.seconds(0.4)
    assert (ride.transform, floating.transform, yaw(game)) == before
    assert not game.find("Bubbles").emitting
