import json

import pytest
from godot import AudioServer, Button, Input, JoyButton, Key, Label, Vector2, Viewport

from scripts.app.catalogue import GAMES
from tests.play.player import Player, card, layer, setting


def row(game, name):
    return game.label(name).get_parent()


async def triggers(game, key, action):
    game.key_down(key)
    pressed = Input.is_action_pressed(action)
    game.key_up(key)
    await game.frames()
    return pressed


async def still_in_chinese(game):
    assert game.shows("喵须工坊")


@pytest.mark.play(fresh=True)
async def test_the_language_changes_at_once_and_is_kept_apart_from_progress(game):
    player = Player(game)
    await player.press("Settings")
    await player.press(setting(game, "Language"), setting(game, "Language"))
    assert {"设置", "第 1 关"} <= set(game.texts())
    game.autoload("Settings").flush()
    assert json.loads((game.profile / "settings.json").read_text())["language"] == "zh_CN"
    assert not (game.profile / "profile.json").exists()
    await game.restart(still_in_chinese)


async def test_each_volume_sets_its_own_bus(game):
    player = Player(game, "keyboard")
    await player.press("Settings")
    await player.focus(setting(game, "EffectsVolume"))
    for _ in range(20):
        await game.key(Key.KEY_LEFT)
    buses = (AudioServer.get_bus_index(name) for name in ("Music", "Effects"))
    assert [AudioServer.get_bus_volume_linear(bus) for bus in buses] == pytest.approx([0.64, 0])


@pytest.mark.play(size=(1280, 720))
async def test_interface_size_and_graphics_take_effect(game):
    player = Player(game)
    await player.press("Settings")
    height = game.size.y
    await player.press(setting(game, "UiScale"), setting(game, "Quality"))
    assert height / game.size.y == pytest.approx(1.2, abs=0.01)
    assert (game.root.msaa_3d, game.root.scaling_3d_scale) == (Viewport.MSAA_DISABLED, 0.75)


async def test_with_reduced_motion_sheets_and_buttons_keep_their_size(game):
    player = Player(game)
    await player.press("Settings")
    await player.press(setting(game, "ReducedMotion"), "Close")
    await game.click("Daily")
    for _ in range(10):
        assert game.autoload("Overlays").top.scale == game.button("Daily").scale == Vector2(1, 1)
        await game.frames()


async def test_a_rebound_key_works_and_swaps_with_its_rival(game):
    player = Player(game)
    await player.press("Settings", "Controls")
    await player.press(row(game, "Undo").get_node("Key"))
    await game.key(Key.KEY_Y)
    assert [row(game, name).get_node("Key").text for name in ("Undo", "Redo")] == ["Y", "Z"]
    assert await triggers(game, Key.KEY_Y, "undo")
    assert not await triggers(game, Key.KEY_Y, "redo")
    await player.press("Restore defaults")
    assert await triggers(game, Key.KEY_Z, "undo")


async def test_a_gamepad_rebinds_its_own_buttons(game):
    player = Player(game, "gamepad")
    await player.press("Settings", "Controls")
    await player.press(row(game, "Pause").get_node("Gamepad"))
    await game.pad(JoyButton.JOY_BUTTON_LEFT_STICK)
    await player.back()
    await player.back()
    await player.press(card(game, GAMES[0]).play_button)
    await game.pad(JoyButton.JOY_BUTTON_LEFT_STICK)
    assert layer(game) == "Pause"


async def test_escape_keeps_the_old_key_and_the_sheet(game):
    player = Player(game)
    await player.press("Settings", "Controls")
    await player.press(row(game, "Undo").get_node("Key"))
    await game.key(Key.KEY_ESCAPE)
    assert (layer(game), row(game, "Undo").get_node("Key").text) == ("Controls", "Z")


async def test_the_credits_show_every_licence(game):
    player = Player(game)
    await player.press("Settings", "Credits")
    buttons = [button for button in game.visible(Button) if "•" in button.text]
    assert len(buttons) >= 7
    for button in buttons:
        await player.press(button)
        text = max((label.text for label in game.visible(Label)), key=len)
        assert "permission" in text.lower(), button.text
        await player.back()
