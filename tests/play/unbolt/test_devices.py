"""Each device finishes a level with obstacles by itself."""

import pytest
from godot import JoyAxis, JoyButton, Key

from tests.play.unbolt import player
from tests.play.unbolt.player import counter

pytestmark = pytest.mark.play(game="unbolt", level=14)

KEYS = {
    "tool": Key.KEY_C,
    "select": Key.KEY_ENTER,
    "hint": Key.KEY_H,
    "up": Key.KEY_UP,
    "down": Key.KEY_DOWN,
    "right": Key.KEY_RIGHT,
}
BUTTONS = {
    "tool": JoyButton.JOY_BUTTON_RIGHT_SHOULDER,
    "select": JoyButton.JOY_BUTTON_A,
    "hint": JoyButton.JOY_BUTTON_Y,
    "up": JoyButton.JOY_BUTTON_DPAD_UP,
    "down": JoyButton.JOY_BUTTON_DPAD_DOWN,
    "right": JoyButton.JOY_BUTTON_DPAD_RIGHT,
}


def ringed(game):
    return [bolt for bolt in game.group("bolts") if bolt.get_node("%FocusRing").visible]


def lit(game):
    return [bolt for bolt in game.group("bolts") if bolt.get_node("%Halo").visible]


@pytest.mark.parametrize(("press", "size"), [("click", (1280, 720)), ("tap", (360, 640))])
async def test_pointing_and_following_the_hints_earns_three_stars(game, press, size):
    await game.resize(*size)
    await player.follow_hints(game, getattr(game, press))
    await player.victory(game)
    assert game.shows("Tool changes: 6 • Par: 6") and game.shows("+34")
    await getattr(game, press)("Next level")
    assert game.shows("Level 15") and counter(game) == "0/20"


@pytest.mark.parametrize(("device", "controls"), [("key", KEYS), ("pad", BUTTONS)])
async def test_the_ring_finishes_a_level_without_hints(game, device, controls):
    async def press(name):
        await getattr(game, device)(controls[name])

    await press("tool")
    while game.group("bolts"):
        while not lit(game):
            await press("tool")
        goal = lit(game)[0]
        while (ring := ringed(game)[0]) != goal:
            rise = goal.global_position.y - ring.global_position.y
            await press("up" if rise > 0.1 else "down" if rise < -0.1 else "right")
        await game.seconds(0.35)
        assert player.facing(goal) > 0.8
        await press("select")
        await game.seconds(1)
    await player.victory(game)
    await press("select")
    assert game.shows("Level 15") and counter(game) == "0/20"


async def test_a_hint_takes_the_ring_to_its_bolt(game):
    await game.key(KEYS["hint"])
    assert await game.until(lambda: game.group("hinted")) == ringed(game)


async def test_a_tilted_stick_is_one_step(game):
    await game.pad(BUTTONS["tool"])
    start = ringed(game)[0].global_position.y
    for tilt in (0.6, 0.8, 1.0, 0.9, 0.0):
        game.stick_move(JoyAxis.JOY_AXIS_LEFT_Y, tilt)
        await game.frames()
    assert ringed(game)[0].global_position.y == pytest.approx(start - 0.6)


async def test_the_ring_and_the_names_of_keys_go_when_the_mouse_is_used(game):
    await game.key(KEYS["tool"])
    assert len(ringed(game)) == 1 and game.shows("press Enter")
    await game.click(player.tool(game, "blue"))
    assert not ringed(game) and game.shows("pick a matching bolt")


async def test_with_reduced_motion_nothing_glides_bobs_or_flies(game):
    game.autoload("Settings").choose(reduced_motion=True)
    bolt = game.group("bolts")[0]
    assert bolt.get_node("%Body").material_override.get_shader_parameter("liveliness") == 0
    await game.click("Turn left")
    turned = bolt.global_position
    await game.seconds(0.4)
    assert bolt.global_position == turned
    await player.follow_hints(game, leaving=1)
    await game.seconds(1)
    (last,) = game.group("bolts")
    await player.unscrew(game, last)
    half, places = last.get_parent().get_node("%Left"), set()
    for _ in range(70):
        await game.frames()
        places.add(tuple(half.global_position))
        assert not any(
            each.visible for each in game.scene.find_children("*", "CPUParticles3D", True, False)
        )
    assert len(places) == 2
