"""Each device is enough by itself. The games' own tests finish them with each."""

import pytest
from godot import Input, JoyAxis, JoyButton, Key, Vector2

from scripts.app.catalogue import GAMES
from scripts.rules.puzzle.code import Code
from tests.play import tour
from tests.play.player import DEVICES, Player, card, flow, layer, setting, settle

LAYERS = {
    "settings": "Settings",
    "controls": "Controls",
    "start-over": "StartOver",
    "credits": "Credits",
    "licence": "Licence",
    "daily": "DailyCalendar",
    "shop": "Shop",
    "shop-vacuums": "Shop",
    "decorate": "PieceCatalogue",
    "levels": "LevelMap",
    "code": "CodeEntry",
    "code-mistake": "CodeEntry",
}


@pytest.mark.parametrize("device", DEVICES)
async def test_every_menu_opens_and_closes(game, device):
    async for screen in tour.menus(game, Player(game, device)):
        assert layer(game) == LAYERS.get(screen), screen
    assert game.autoload("Device").kind == device


@pytest.mark.parametrize("device", DEVICES)
async def test_every_game_is_entered_paused_and_left(game, device):
    app = game.autoload("App")
    async for screen in tour.games(game, Player(game, device)):
        assert screen.startswith(app.game.name if app.game else "hub")
        assert game.tree.paused == screen.endswith("pause")
        if screen.endswith("level-2"):
            assert flow(game).title == "Level 2"


@pytest.mark.parametrize("device", DEVICES)
async def test_settings_can_be_changed(game, device):
    player = Player(game, device)
    await player.press("Settings")
    await player.raise_slider(setting(game, "MusicVolume"))
    await player.press(setting(game, "InvertLookY"), setting(game, "Quality"))
    values = game.autoload("Settings").values
    assert (values.music_volume, values.invert_look_y, values.quality) == (1, True, "low")


@pytest.mark.parametrize("device", DEVICES)
async def test_a_code_can_be_keyed_in_on_screen(game, device):
    code, player = Code(0, 1, 1, 77), Player(game, device)
    await player.press(card(game, GAMES[0]).get_node("Map"), "Code")
    await player.press("Z", "Erase", *str(code).replace("-", ""), "Play")
    assert flow(game).code == code


@pytest.mark.play(size=(360, 640))
async def test_a_finger_scrolls_the_map_from_a_tile_without_pressing_it(game):
    await Player(game, "touch").press(card(game, GAMES[1]).get_node("Map"))
    overlay = game.autoload("Overlays").top
    start = game.position_of(overlay.first_focus)
    Input.emulate_touch_from_mouse = True  # Makes the engine believe in a touch screen.
    try:
        await game.drag(start, start - Vector2(0, 120), touch=True)
    finally:
        Input.emulate_touch_from_mouse = False
    await settle(game)
    assert layer(game) == "LevelMap"
    assert overlay.get_node("%Scroll").scroll_vertical > 80


async def test_a_code_is_typed_wherever_the_focus_is(game):
    await Player(game).press(card(game, GAMES[0]).get_node("Map"), "Code", "7")
    await game.key(Key.KEY_P, unicode=ord("p"))
    assert game.find("Field").text == "7p"
    await game.key(Key.KEY_ESCAPE)
    assert layer(game) == "LevelMap"


async def test_the_stick_moves_the_focus_and_the_ring_shows_only_without_a_pointer(game):
    await Player(game).press("Settings")
    first = game.root.gui_get_focus_owner()
    assert not first.has_focus(True)
    for push in (1.0, 0.0):
        game.stick_move(JoyAxis.JOY_AXIS_LEFT_Y, push)
        await game.frames(2)
    focused = game.root.gui_get_focus_owner()
    assert focused != first
    assert focused.has_focus(True)


async def test_the_focus_stays_in_a_sheet_and_returns_after_it(game):
    await Player(game, "keyboard").press("Daily")
    for _ in range(45):
        await game.key(Key.KEY_TAB)
        assert game.autoload("Overlays").top.is_ancestor_of(game.root.gui_get_focus_owner())
    await game.pad(JoyButton.JOY_BUTTON_B)
    assert game.root.gui_get_focus_owner() == game.button("Daily")
