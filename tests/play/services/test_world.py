"""The game follows the date, the system's language and the gamepad's cable."""

from datetime import date

import pytest
from godot import Button, Input, JoyAxis, Key

from scripts.app.catalogue import GAMES
from tests.play.player import Player, card, flow, layer, settle, tiles, win


@pytest.fixture
def set_date(game, monkeypatch):
    async def set_date(today):
        system_date = type("SystemDate", (), {"today": staticmethod(lambda: today)})
        monkeypatch.setattr("scripts.services.clock.date", system_date)
        await game.seconds(1)

    return set_date


def open_days(game):
    return [day for day, tile in tiles(game).items() if not tile.disabled]


async def test_an_open_calendar_turns_over_at_midnight_and_at_the_years_end(game, set_date):
    await set_date(date(2026, 12, 30))
    await Player(game, "keyboard").press("Daily")
    assert open_days(game)[-1] == 30
    await set_date(date(2026, 12, 31))
    assert open_days(game)[-1] == 31
    await set_date(date(2027, 1, 1))
    assert game.shows("January 2027") and open_days(game) == [1]
    await game.key(Key.KEY_ENTER)
    await settle(game)
    assert flow(game).choice.day == date(2027, 1, 1)


async def test_after_midnight_a_daily_puzzle_is_no_longer_called_todays(game, set_date):
    player = Player(game)
    await set_date(date(2026, 12, 28))
    await player.press("Daily")
    await player.press(tiles(game)[28])
    await win(game)
    assert game.shows("Daily puzzle") and game.shows("comes tomorrow")
    await set_date(date(2026, 12, 29))
    assert game.shows("December 28") and not game.shows("comes tomorrow")


@pytest.mark.play(locale="ar_EG")
async def test_english_is_laid_out_from_the_left_under_an_arabic_locale(game):
    assert game.position_of("Daily").x < game.position_of("Shop").x
    await Player(game).press("Settings")
    assert game.position_of(game.label("Language")).x < game.position_of("System").x
    assert not any(button.is_layout_rtl() for button in game.visible(Button))


async def drive_with_the_pad(game):
    await Player(game).press(card(game, GAMES[2]).play_button)
    game.stick_move(JoyAxis.JOY_AXIS_LEFT_Y, -1.0)
    await game.frames(5)


async def unplug(game, gamepad):
    Input.joy_connection_changed.emit(gamepad, False)
    await game.frames(2)


async def test_unplugging_the_pad_in_use_pauses_and_unplugging_another_does_not(game):
    await drive_with_the_pad(game)
    await unplug(game, 1)
    assert layer(game) is None
    await unplug(game, 0)
    assert layer(game) == "Pause" and game.tree.paused


async def test_a_pad_that_was_put_aside_may_switch_itself_off(game):
    await drive_with_the_pad(game)
    await game.key(Key.KEY_W)
    await unplug(game, 0)
    assert layer(game) is None
