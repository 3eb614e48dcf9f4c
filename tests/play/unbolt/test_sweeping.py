"""A sweep takes out several bolts, and a drag still turns."""

from itertools import pairwise

import pytest
from godot import Vector2

from tests.play.unbolt import player
from tests.play.unbolt.player import counter, facing, tool

pytestmark = pytest.mark.play(game="unbolt", size=(360, 640))


def in_front(game, color):
    bolts = [bolt for bolt in game.group("bolts") if bolt.color == color and facing(bolt) > 0.5]
    return sorted(bolts, key=lambda bolt: -bolt.global_position.y)


def turn(game):
    return game.find("Turntable").rotation.y


async def move_through(game, *targets):
    """Leaves the finger down."""
    points = [game.position_of(target) for target in targets]
    game.touch_down(points[0])
    for start, end in pairwise(points):
        for step in range(1, 9):
            game.touch_move(start.lerp(end, step / 8))
            await game.frames()


async def test_a_sweep_takes_out_only_the_tools_colour_and_each_bolt_is_one_undo(game):
    await game.tap(tool(game, "red"))
    reds, start = in_front(game, "red"), turn(game)
    await move_through(game, *reds)
    game.touch_up()
    await game.seconds(0.5)
    assert (counter(game), in_front(game, "red"), turn(game)) == ("3/20", [], start)
    assert not game.shows("That bolt needs") and game.find("Sweep").get_point_count() == 0
    for back in (1, 2, 3):
        await game.tap("Undo")
        await game.seconds(0.3)
        assert in_front(game, "red") == reds[-back:]


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("steps", [1, 40])
async def test_a_sweep_works_at_any_speed_and_from_beside_the_bolts(game, touch, steps):
    await game.tap(tool(game, "red"))
    upper, lower = (game.position_of(bolt) for bolt in in_front(game, "red")[1:])
    await game.drag(upper.lerp(lower, -0.5), upper.lerp(lower, 1.3), touch=touch, steps=steps)
    assert counter(game) == "2/20"


async def test_a_sideways_drag_from_the_wood_turns_though_it_crosses_glowing_bolts(game):
    await game.tap(tool(game, "red"))
    top, middle = (game.position_of(bolt) for bolt in in_front(game, "red")[:2])
    start = turn(game)
    await game.drag(middle.lerp(top, -0.25), top, touch=True)
    assert counter(game) == "0/20" and turn(game) != start


async def test_a_drag_that_stops_short_of_a_second_bolt_turns_after_all(game):
    await game.tap(tool(game, "red"))
    top, middle = (game.position_of(bolt) for bolt in in_front(game, "red")[:2])
    start = turn(game)
    await game.drag(top, top.lerp(middle, 0.4), touch=True)
    await game.seconds(0.4)
    assert counter(game) == "0/20" and turn(game) < start - 0.4


async def test_a_sweep_passes_over_a_held_bolt(game):
    _, bolts = await player.open_level(game, 2)
    await game.tap(tool(game, "red"))
    await player.bring_round(game, bolts[3], game.tap)
    place = game.position_of(bolts[3])
    await game.drag(place - Vector2(0, 90), place + Vector2(0, 60), touch=True)
    assert bolts[3] in game.group("bolts") and not game.shows("That bolt needs")


@pytest.mark.parametrize(("action", "left"), [("undo", "1/20"), ("restart", "0/20")])
async def test_going_back_ends_a_sweep(game, action, left):
    await game.tap(tool(game, "red"))
    first, second, third = in_front(game, "red")
    await move_through(game, first, second)
    assert counter(game) == "2/20"
    await game.action(action)
    game.touch_move(third)
    game.touch_up()
    await game.frames()
    assert counter(game) == left
