"""A level can be won, and every hole reached, with any one device."""

from functools import partial

import pytest
from godot import JoyAxis, JoyButton, Key

from scripts.wood_bolts import grid
from scripts.wood_bolts.level_files import load_level
from tests.play.wood_bolts import helpers as wood

pytestmark = pytest.mark.play(game="wood-bolts")

LEFT, RIGHT, UP, DOWN = DIRECTIONS = (-1, 0), (1, 0), (0, 1), (0, -1)
ARROWS = {LEFT: Key.KEY_LEFT, RIGHT: Key.KEY_RIGHT, UP: Key.KEY_UP, DOWN: Key.KEY_DOWN}
D_PAD = {
    LEFT: JoyButton.JOY_BUTTON_DPAD_LEFT,
    RIGHT: JoyButton.JOY_BUTTON_DPAD_RIGHT,
    UP: JoyButton.JOY_BUTTON_DPAD_UP,
    DOWN: JoyButton.JOY_BUTTON_DPAD_DOWN,
}


async def arrow(game, direction):
    await game.key(ARROWS[direction])


async def d_pad(game, direction):
    await game.pad(D_PAD[direction])


async def stick(game, direction):
    """A slow tilt, which sends several events and must still be one step."""
    axis = JoyAxis.JOY_AXIS_LEFT_X if direction[0] else JoyAxis.JOY_AXIS_LEFT_Y
    for tilt in (0.3, 0.6, 0.8, 1.0, 0.7, 0.0):
        game.stick_move(axis, tilt * (direction[0] or -direction[1]))
        await game.frames()


async def walk_to(game, push, goal):
    cursor = game.find("Cursor")
    for _ in range(30):
        x, y = cursor.cell
        if (x, y) == goal:
            return
        if y != goal[1]:
            await push(game, UP if goal[1] > y else DOWN)
        else:
            await push(game, RIGHT if goal[0] > x else LEFT)
    raise AssertionError(f"the cursor stopped at {cursor.cell} on its way to {goal}")


@pytest.mark.parametrize("push", [arrow, d_pad, stick])
async def test_a_keyboard_or_a_gamepad_alone_wins_and_goes_on(game, push):
    by_key, by_pad = partial(game.key, Key.KEY_ENTER), partial(game.pad, JoyButton.JOY_BUTTON_A)
    press = by_key if push is arrow else by_pad
    await wood.open_level(game, 7)
    await push(game, UP)
    for step in wood.solution(game):
        for cell in step:
            await walk_to(game, push, cell)
            await game.seconds(0.15)
            assert game.find("Cursor").is_visible_in_tree()
            await press()
        await wood.rest(game)
    await game.until(lambda: game.shows(wood.VICTORY))
    assert not game.find("Cursor").visible
    await game.seconds(0.5)
    await press()
    assert game.shows("Level 8")


async def test_a_mouse_alone_wins_and_sees_no_cursor(game):
    await wood.open_level(game, 7)
    for step in wood.solution(game):
        for cell in step:
            await game.click(wood.place(game, cell))
    assert not game.find("Cursor").visible
    await game.until(lambda: game.shows(wood.VICTORY))


async def test_the_cursor_follows_a_hint(game):
    await wood.open_level(game, 20)
    await game.key(Key.KEY_H)
    await game.until(lambda: game.group("hinted"))
    await game.key(Key.KEY_ENTER)
    await game.key(Key.KEY_ENTER)
    await wood.rest(game)
    assert wood.puzzle(game).moves == wood.puzzle(game).level.solution[:1]


async def test_the_lesson_names_the_key_once_a_key_is_pressed(game):
    await game.key(Key.KEY_RIGHT)
    assert game.shows("Choose a screw and press Enter.")
    await game.key(Key.KEY_ENTER)
    assert game.shows("Now choose an empty hole and press Enter.")


def test_the_arrows_reach_every_hole_of_every_level():
    for number in range(1, wood.LEVEL_COUNT + 1):
        holes = load_level(number).holes
        reached = {holes[0]}
        while more := {grid.step(holes, at, way) for at in reached for way in DIRECTIONS} - reached:
            reached |= more
        assert reached == set(holes)


async def test_b_puts_a_lifted_screw_back_before_it_pauses(game):
    await d_pad(game, UP)
    await game.pad(JoyButton.JOY_BUTTON_A)
    assert game.find("Hand").held is not None
    await game.pad(JoyButton.JOY_BUTTON_B)
    assert (game.find("Hand").held, game.tree.paused) == (None, False)
    await game.pad(JoyButton.JOY_BUTTON_B)
    assert game.tree.paused
