"""The turntable, and which bolt a tap means."""

import pytest
from godot import Key, Vector2

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.unbolt.picking import bolt_at
from tests.play.unbolt import player
from tests.play.unbolt.player import SETTLED, counter, facing, front_bolt, tool

pytestmark = pytest.mark.play(game="unbolt")


@pytest.mark.parametrize("touch", [False, True])
async def test_a_drag_turns_it_and_is_not_a_tap(game, touch):
    bolt = front_bolt(game, "red")
    await game.click(tool(game, "red"))
    start = game.position_of(bolt)
    await game.drag(start, start - Vector2(60, 0), touch=touch)
    assert game.position_of(bolt).x < start.x - 30
    assert counter(game) == "0/20"


@pytest.mark.parametrize(("key", "way"), [(Key.KEY_Q, -1), (Key.KEY_E, 1)])
async def test_a_held_key_turns_it_until_it_is_let_go(game, key, way):
    bolt = front_bolt(game, "red")
    start = bolt.global_position.x
    await game.key(key, seconds=0.3)
    stopped = bolt.global_position.x
    await game.seconds(0.3)
    assert (stopped - start) * way > 0.3
    assert bolt.global_position.x == stopped


async def test_quick_presses_of_an_arrow_add_up(game):
    bolt = front_bolt(game, "red")
    start = bolt.global_position
    for _ in range(2):
        await game.click("Turn right")
    await game.seconds(0.4)
    assert tuple(bolt.global_position) == pytest.approx((-start.x, start.y, -start.z), abs=1e-3)


async def test_no_bolt_is_reached_through_a_plate(game):
    for _ in range(4):
        hidden = [bolt for bolt in game.group("bolts") if facing(bolt) < -0.7]
        for bolt in (each for each in hidden if each.global_position.y < 3.5):
            await game.click(tool(game, bolt.color))
            await game.click(bolt)
            assert bolt in game.group("bolts")
        assert hidden
        await game.click("Reset")
        await game.click("Turn left")
        await game.seconds(0.4)


@pytest.mark.parametrize("offset", [(-21, 0), (21, 0), (0, -21), (0, 21)])
async def test_a_bolt_is_a_target_of_44_px_on_the_smallest_screen(game, offset):
    await game.resize(360, 640)
    bolt = front_bolt(game, "green")
    await game.tap(tool(game, "green"))
    await game.tap(game.position_of(bolt) + Vector2(*offset))
    assert bolt not in game.group("bolts")


async def test_a_tap_on_a_cap_never_means_the_glowing_bolt_beside_it(game):
    await game.resize(640, 360)
    await game.tap(tool(game, "green"))
    await game.tap(front_bolt(game, "blue"))
    assert counter(game) == "0/20" and game.shows("needs the blue tool")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (2560, 1080)])
async def test_every_bolt_of_every_level_can_be_turned_into_plain_view(game, size):
    await game.resize(*size)
    game.autoload("Settings").choose(reduced_motion=True)
    contraption, camera = game.find("Contraption"), game.root.get_camera_3d()
    for number in range(1, 41):
        game.find("Flow").open(PuzzleId(Mode.CAMPAIGN, number))
        await game.frames(2)
        controls = [game.find(name) for name in ("TopBar", "Status", "TurnLeft", "Coach")]
        unseen = dict(contraption.bolts)
        for _ in range(6):
            for bolt, node in list(unseen.items()):
                point = game.position_of(node)
                clear = not any(each.get_global_rect().has_point(point) for each in controls)
                if facing(node) > 0.5:
                    assert clear and 0 < point.x < game.size.x, (number, bolt)
                    assert bolt_at(contraption, camera, point) == bolt, (number, bolt)
                    del unseen[bolt]
            await game.click("Turn left")
        assert not unseen, number


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
async def test_fallen_plates_hide_no_bolt(game, size):
    await game.resize(*size)
    for height in (3.8, 3.2, 2.6, 2.0):
        await player.clear_layer(game, height)
    await game.seconds(SETTLED)
    eye = game.root.get_camera_3d().global_position
    halves = [half for plate in game.group("plates")[1:] for half in plate.halves]
    boxes = [half.global_transform * half.get_aabb() for half in halves]
    game.action_down("turn_left")
    for _ in range(40):
        await game.frames()
        for bolt in game.group("bolts"):
            assert all(box.intersects_segment(eye, bolt.global_position) is None for box in boxes)


@pytest.mark.parametrize("size", [(640, 360), (844, 390)])
async def test_on_a_phone_held_sideways_the_bolts_span_over_a_third_of_the_height(game, size):
    await game.resize(*size)
    await game.frames(2)
    rows = [game.position_of(bolt).y for bolt in game.group("bolts") if facing(bolt) > 0.5]
    assert max(rows) - min(rows) > 0.36 * game.size.y


async def test_the_camera_looks_down_on_the_bench(game):
    assert 25 < -game.root.get_camera_3d().rotation_degrees.x < 35
