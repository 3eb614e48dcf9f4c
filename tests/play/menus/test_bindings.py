"""No binding, made now or saved earlier, takes away a menu or another action."""

import json

import pytest
from godot import JoyAxis, JoyButton, Key

from scripts.app.catalogue import GAMES
from scripts.rules.profile.bindings import Binding
from scripts.services.input_map import read_binding_rules
from tests.play.player import Player, card, flow, layer, play_hinted_move, settle, win

A, Y, START = JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_Y, JoyButton.JOY_BUTTON_START
ENTER = f"key {int(Key.KEY_ENTER)}"


def saved(**bindings):
    settings = json.dumps({"version": 1, "bindings": bindings})
    return pytest.mark.play(files={"settings.json": settings})


def slot(game, title, device):
    row = game.label(game.root.tr(title)).get_parent()
    return row.get_node("Key" if device == "keyboard" else "Gamepad")


async def bind(game, title, device, control):
    """Opens the controls, and offers the action a control."""
    await Player(game).press("Settings", "Controls")
    await Player(game).press(slot(game, title, device))
    await (game.key if device == "keyboard" else game.pad)(control)


async def assert_menus_work(game, device):
    player = Player(game, device)
    while layer(game):
        await player.back()
    await player.press("Settings", "Credits")
    assert layer(game) == "Credits"


def test_the_default_bindings_keep_the_rules():
    rules = read_binding_rules()
    assert rules.complete({}) == rules.defaults
    assert Binding("button", int(JoyButton.JOY_BUTTON_DPAD_UP)) in rules.menu_controls


@pytest.mark.parametrize(
    ("title", "device", "control", "message"),
    [
        ("Pause", "gamepad", A, "The menus need A."),
        ("Pause", "keyboard", Key.KEY_ENTER, "The menus need Enter."),
        ("Pause", "keyboard", Key.KEY_DOWN, "The menus need Down."),
        ("Shop", "gamepad", A, "The menus need A."),
        ("Hop", "gamepad", START, "Pause needs Start."),
        ("Hop", "gamepad", Y, "Hint needs Y."),
    ],
)
async def test_a_harmful_binding_is_refused_with_its_reason(game, title, device, control, message):
    await bind(game, title, device, control)
    assert game.shows(message)
    assert game.autoload("Settings").values.bindings == {}
    await assert_menus_work(game, device)


@pytest.mark.slow
@pytest.mark.play(locale="zh_CN")
async def test_a_refusal_is_explained_in_chinese(game):
    await bind(game, "Pause", "gamepad", A)
    assert game.shows("菜单需要 A")


async def test_hop_on_the_hint_key_moves_hint_to_a_free_key_and_leaves_select_alone(game):
    await bind(game, "Hop", "keyboard", Key.KEY_H)
    hint = slot(game, "Hint", "keyboard").text
    assert slot(game, "Hop", "keyboard").text == "H"
    assert game.shows(f"Hint is now on {hint}.")
    await Player(game).press("Close", "Close", card(game, GAMES[1]).play_button)
    await game.key(Key.KEY_SPACE)
    assert game.find("Hand").held is not None
    assert not game.group("hinted")
    await game.key(ord(hint))
    await game.until(lambda: game.group("hinted"))


@pytest.mark.parametrize(
    "device",
    [
        pytest.param("gamepad", marks=saved(pause=["key 80", "button 0"])),
        pytest.param("keyboard", marks=saved(pause=[ENTER, "button 6"], select=["key 80"])),
        pytest.param(
            "gamepad", marks=saved(pause=["key 80", "button 0"], hop=["button 6", "key 32"])
        ),
    ],
)
async def test_a_lock_out_that_was_saved_earlier_is_lifted(game, device):
    await assert_menus_work(game, device)


@pytest.mark.slow
@saved(hop=["button 3", "key 32"], hint=["key 72", "button 0"])
@pytest.mark.play(game="wood-bolts")
async def test_a_swap_that_was_saved_earlier_gives_select_back(game):
    await game.pad(A)
    assert game.find("Hand").held is not None
    assert not flow(game).thinking and not game.group("hinted")


@saved(pause=["button 7", "key 80"])
@pytest.mark.play(game="unbolt")
async def test_a_saved_choice_survives_a_new_action_with_that_default(game):
    await game.pad(JoyButton.JOY_BUTTON_LEFT_STICK)
    assert layer(game) == "Pause"


@saved(undo=["button 0", "key 90"], select=["button 2", ENTER])
@pytest.mark.play(game="unbolt")
async def test_the_victory_panel_keeps_the_accept_button_even_if_it_is_undo(game):
    await win(game)
    await game.pad(A)
    await settle(game)
    assert flow(game).title == "Level 2"


@saved(undo=["key 90", "axis+ 4"])
@pytest.mark.play(game="wood-bolts", level=10)
async def test_one_pull_of_a_trigger_is_one_press(game):
    for _ in range(3):
        await play_hinted_move(game)
    for cost in (2, 1):
        for tilt in (0.3, 0.6, 0.8, 1.0, 0.97, 1.0, 0.6, 0.0):
            game.stick_move(JoyAxis.JOY_AXIS_TRIGGER_LEFT, tilt)
            await game.frames()
        assert flow(game).puzzle.cost == cost
