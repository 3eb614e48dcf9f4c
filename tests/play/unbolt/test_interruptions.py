"""Hurried, doubled and interrupted input acts once, and leaves nothing half done."""

import pytest
from godot import Key

from tests.play.unbolt import player
from tests.play.unbolt.player import SETTLED, counter, front_bolt, heights, tool

pytestmark = pytest.mark.play(game="unbolt")


async def test_ten_undos_in_ten_frames_are_ten_steps_back(game):
    await player.follow_hints(game, leaving=10)
    await game.seconds(SETTLED)
    halfway = player.picture(game)
    await player.follow_hints(game)
    for _ in range(10):
        game.key_down(Key.KEY_Z)
        game.key_up(Key.KEY_Z)
        await game.frames()
    await game.seconds(2)
    assert (counter(game), player.picture(game)) == ("10/20", halfway)
    assert not game.shows("Cleanly dismantled!")


@pytest.mark.parametrize("frames", [0, 10, 25, 40, 60])
@pytest.mark.parametrize(("action", "presses"), [("undo", 4), ("restart", 1)])
async def test_going_back_in_mid_fall_leaves_nothing_of_the_motion(game, action, presses, frames):
    start = player.picture(game)
    await player.clear_layer(game, 2.0)
    await game.frames(frames)
    for _ in range(presses):
        await game.action(action)
    await game.seconds(0.25)
    for _ in range(8):
        assert player.picture(game) == start
        await game.seconds(0.15)
    assert not any(plate.get_node("%Sparks").visible for plate in game.group("plates"))


async def test_redo_drops_the_plate_again(game):
    await player.clear_layer(game, 1.4)
    await game.click("Undo")
    await game.click("Redo")
    await game.seconds(SETTLED)
    assert (counter(game), heights(game)) == ("4/20", [1.5, 2.1, 2.7, 3.3])


async def test_winning_again_after_an_undo_pays_nothing_more(game):
    profile = game.autoload("Profile")
    await player.follow_hints(game)
    await player.victory(game)
    assert profile.wallet.coins == 15
    await game.click("Undo")
    assert not game.shows("Cleanly dismantled!")
    await game.seconds(0.3)
    await player.follow_hints(game)
    await player.victory(game)
    assert profile.wallet.coins == 15


async def test_a_double_click_acts_once(game):
    await game.double_click(tool(game, "yellow"))
    assert (player.selected(game), player.locked(game)) == (["yellow"], ["purple"])
    assert tool(game, "yellow").button_pressed
    await game.double_click(front_bolt(game, "yellow"))
    assert counter(game) == "1/20"
    assert not game.shows("That bolt needs")


async def test_a_tap_with_its_emulated_click_acts_once(game):
    await game.tap(tool(game, "red"))
    for _ in range(2):
        await game.tap(front_bolt(game, "red"))
    await game.tap("Undo")
    assert counter(game) == "1/20"


@pytest.mark.parametrize("press", ["click", "tap"])
async def test_a_button_over_a_bolt_takes_the_press(game, press):
    bolt, button = front_bolt(game, "red"), tool(game, "red")
    await game.click(button)
    button.reparent(button.get_canvas_layer_node())
    button.global_position = game.position_of(bolt) - button.size / 2
    await game.frames()
    assert button.get_global_rect().has_point(game.position_of(bolt))
    await getattr(game, press)(bolt)
    assert counter(game) == "0/20"


async def test_the_turntable_stops_when_the_window_loses_focus(game):
    game.key_down(Key.KEY_E)
    await game.seconds(0.2)
    await game.lose_focus()
    stopped = game.find("Turntable").rotation
    await game.seconds(0.3)
    assert game.find("Turntable").rotation == stopped


async def test_leaving_in_mid_fall_keeps_the_move(game):
    await player.clear_layer(game, 1.4)
    app = game.autoload("App")
    unbolt = app.game
    app.go_home()
    await game.seconds(2)
    assert not game.group("bolts")
    app.play(unbolt)
    await game.until(lambda: game.group("bolts"))
    assert (counter(game), heights(game)) == ("4/20", [1.5, 2.1, 2.7, 3.3])


@pytest.mark.parametrize(
    "fps", [pytest.param(fps, marks=pytest.mark.play(game="unbolt", fps=fps)) for fps in (20, 144)]
)
async def test_the_frame_rate_changes_nothing(game, fps):
    await player.clear_layer(game, 2.6)
    await game.seconds(SETTLED)
    assert (counter(game), heights(game)) == ("4/20", [1.4, 2.0, 2.7, 3.3])


async def goes_on(game):
    assert (counter(game), heights(game)) == ("4/20", [1.5, 2.1, 2.7, 3.3])
    assert player.locked(game) == []
    await game.click("Redo")
    assert counter(game) == "5/20"
    for _ in range(5):
        await game.click("Undo")
    await game.seconds(0.3)
    assert (counter(game), heights(game)) == ("0/20", [1.4, 2.0, 2.6, 3.2, 3.8])


async def test_it_resumes_with_its_history_and_its_unlocked_tools(game):
    await player.clear_layer(game, 1.4)
    await game.seconds(SETTLED)
    await player.unscrew(game, game.group("bolts")[0])
    await game.click("Undo")
    await game.restart(goes_on)
