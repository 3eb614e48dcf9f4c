"""How level 1 looks and moves: its bolts, tools, plates, undo, reset and victory."""

import math
from collections import Counter

import pytest
from godot import Vector2

from tests.play.unbolt import player
from tests.play.unbolt.player import SETTLED, counter, front_bolt, heights, layer, tool

pytestmark = pytest.mark.play(game="unbolt")


def bearing(node):
    return math.atan2(node.global_position.x, node.global_position.z)


def reach(node):
    return Vector2(node.global_position.x, node.global_position.z).length()


def halves(plate):
    return plate.get_node("%Left"), plate.get_node("%Right")


def middle(mesh):
    return mesh.global_transform * mesh.get_aabb().get_center()


def flash(bolt):
    return bolt.get_node("%Body").material_override.get_shader_parameter("flash")


async def test_twenty_bolts_point_outward_from_five_plates(game):
    assert counter(game) == "0/20"
    assert heights(game) == [1.4, 2.0, 2.6, 3.2, 3.8]
    top = sorted(layer(game, 3.8), key=lambda bolt: bearing(bolt) % math.tau)
    assert [bolt.color for bolt in top] == ["red", "blue", "green", "yellow"]
    colors = Counter(bolt.color for bolt in game.group("bolts"))
    assert colors == {"red": 5, "blue": 4, "green": 4, "yellow": 4, "purple": 3}
    for bolt in game.group("bolts"):
        outward = (math.sin(bearing(bolt)), 0, math.cos(bearing(bolt)))
        assert tuple(bolt.global_basis.z) == pytest.approx(outward, abs=1e-4)


async def test_the_bar_has_tools_then_a_centred_counter_then_undo_and_reset(game):
    places = [game.position_of(each) for each in (*game.group("tools"), game.label("0/20"))]
    places += [game.position_of("Undo"), game.position_of("Reset")]
    assert places == sorted(places, key=lambda place: place.x)
    assert places[5].x == pytest.approx(game.size.x / 2, abs=1)
    assert all(place.y < 60 for place in places)


async def test_in_portrait_the_tools_have_a_bar_at_the_bottom(game):
    await game.resize(390, 844)
    assert [game.position_of(each).y > 0.9 * game.size.y for each in game.group("tools")] == [1] * 5
    assert game.position_of(game.label("0/20")).x == pytest.approx(game.size.x / 2, abs=1)
    await game.resize(1280, 720)
    assert all(game.position_of(each).y < 60 for each in game.group("tools"))


async def test_a_locked_tool_unlocks_and_is_selected_by_one_click(game):
    assert (player.locked(game), player.selected(game)) == (["yellow", "purple"], [])
    assert game.texts().count("Unlock") == 2
    await game.click(tool(game, "yellow"))
    assert (player.locked(game), player.selected(game)) == (["purple"], ["yellow"])
    assert game.texts().count("Unlock") == 1


async def test_the_bolts_that_match_the_tool_are_highlighted(game):
    for color, count in (("red", 5), ("blue", 4)):
        await game.click(tool(game, color))
        lit = [bolt.color for bolt in game.group("bolts") if bolt.get_node("%Halo").visible]
        assert lit == [color] * count


@pytest.mark.parametrize("in_hand", [None, "blue"])
async def test_the_wrong_tool_flashes_red_briefly_and_says_why(game, in_hand):
    if in_hand:
        await game.click(tool(game, in_hand))
    bolt = front_bolt(game, "green")
    await game.click(bolt)
    assert flash(bolt).a > 0.8 and flash(bolt).r > 0.9 > 0.2 > flash(bolt).g
    assert game.shows("needs the green tool, with the triangle")
    await game.seconds(0.5)
    assert (flash(bolt).a, counter(game), len(game.group("bolts"))) == (0, "0/20", 20)


async def test_a_bolt_unscrews_outward_with_one_turn_in_380_ms(game):
    bolt = front_bolt(game, "red")
    start, up = (bearing(bolt), reach(bolt)), bolt.global_basis.y
    await game.click(tool(game, "red"))
    game.mouse_down(bolt)
    game.mouse_up()
    assert counter(game) == "1/20"
    frames, turned = 0, 0.0
    while bolt.visible:
        await game.frames()
        frames, turned, up = (
            frames + 1,
            turned + up.angle_to(bolt.global_basis.y),
            bolt.global_basis.y,
        )
        assert bearing(bolt) == pytest.approx(start[0], abs=1e-4)
    assert frames / 60 == pytest.approx(0.38, abs=0.025)
    assert turned == pytest.approx(math.tau, rel=0.01)
    assert reach(bolt) > start[1] + 0.5


async def test_a_freed_plate_sparkles_and_falls_to_the_bench_in_650_ms(game):
    plate = game.group("plates")[2]
    left, sparks = halves(plate)[0], plate.get_node("%Sparks")
    await player.clear_layer(game, 2.6)
    await game.until(lambda: left.top_level)
    assert sparks.emitting and sparks.is_visible_in_tree()
    path = [left.global_transform]
    for _ in range(60):
        await game.frames()
        path.append(left.global_transform)
    assert path.index(path[-1]) / 60 == pytest.approx(0.65, abs=0.035)
    for half in halves(plate):
        assert (half.global_transform * half.get_aabb()).position.y == pytest.approx(0.5, abs=0.02)
    assert sorted(middle(half).x > 0 for half in halves(plate)) == [False, True]
    assert not sparks.emitting


async def test_higher_plates_settle_by_half_and_undo_lifts_them_back(game):
    start = player.picture(game)
    await player.clear_layer(game, 2.0)
    await game.seconds(SETTLED)
    assert heights(game) == [1.4, 2.1, 2.7, 3.3]
    await game.click("Undo")
    await game.seconds(0.3)
    assert (counter(game), heights(game)) == ("3/20", [1.4, 2.0, 2.6, 3.2, 3.8])
    for _ in range(3):
        await game.click("Undo")
    await game.seconds(0.3)
    assert player.picture(game) == start


async def test_reset_clears_history_and_tool_but_keeps_unlocks(game):
    start = player.picture(game)
    await player.clear_layer(game, 3.8)
    await game.click("Reset")
    await game.seconds(SETTLED)
    assert (counter(game), player.picture(game)) == ("0/20", start)
    assert (player.selected(game), player.locked(game)) == ([], ["purple"])
    for action in ("undo", "redo"):
        await game.action(action)
        assert counter(game) == "0/20"


async def test_the_last_bolt_wins_and_undo_leads_back_to_the_start(game):
    start, camera = player.picture(game), game.root.get_camera_3d().global_transform
    for color in ("red", "blue", "green", "yellow", "purple"):
        for bolt in [each for each in game.group("bolts") if each.color == color]:
            await player.unscrew(game, bolt)
    await player.victory(game)
    assert counter(game) == "20/20" and game.shows("Play Again")
    assert game.position_of(game.find("Card")).distance_to(game.size / 2) < 2
    assert game.root.get_camera_3d().global_transform == camera
    for _ in range(20):
        await game.click("Undo")
    await game.seconds(SETTLED)
    assert (counter(game), player.picture(game)) == ("0/20", start)
    assert not game.shows("Cleanly dismantled!")


async def test_any_order_earns_three_stars(game):
    assert game.shows("Any order") and not game.shows("Par:")
    for height in (3.8, 3.2, 2.6, 2.0, 1.4):
        await player.clear_layer(game, height)
    await player.victory(game)
    assert game.find("Flow").puzzle.cost > 10
    assert game.shows("+15")


async def test_play_again_rebuilds_the_level(game):
    start = player.picture(game)
    await player.follow_hints(game)
    await player.victory(game)
    await game.click("Play Again")
    await game.seconds(SETTLED)
    assert (counter(game), player.picture(game)) == ("0/20", start)
    assert not game.shows("Cleanly dismantled!")


async def test_the_controls_and_the_victory_speak_chinese(game):
    await player.follow_hints(game)
    await player.victory(game)
    game.autoload("Settings").choose(language="zh_CN")
    await game.frames(2)
    assert {"撤销", "重置", "干净拆解！", "再玩一次"} <= set(game.texts())
