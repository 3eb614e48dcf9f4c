"""Saved files in trouble, the frame rate at rest, and what a phone does to an app."""

import json
import os
import time
from unittest.mock import Mock

import pytest
from godot import DisplayServer, Engine, Key, Node, TextServerManager, ThemeDB

from scripts.app.catalogue import GAMES
from tests.play.player import PUZZLES, Player, card, coins, flow, settle, win


def profile(coins, version=1):
    wallet = {"coins": coins, "owned": [], "equipped": {}}
    return json.dumps({"version": version, "wallet": wallet, "sections": {}})


def saved_coins(game):
    return json.loads((game.profile / "profile.json").read_text())["wallet"]["coins"]


@pytest.mark.play(files={"profile.json": "", "profile.previous.json": profile(35)})
async def test_a_save_of_zero_bytes_loads_the_good_copy_with_a_notice(game):
    assert game.shows("the last good copy was loaded")
    assert "35" in game.texts()
    await game.seconds(20)
    assert game.shows("the last good copy was loaded")
    await game.key(Key.KEY_RIGHT)
    await game.until(lambda: not game.shows("the last good copy was loaded"))


@pytest.mark.play(files={"profile.json": profile(35), "settings.json": "{"})
async def test_damaged_settings_cost_no_progress(game):
    assert game.shows("the defaults are in use")
    assert coins(game) == 35


@pytest.mark.play(files={"profile.json": profile(35, version=2)})
async def test_a_newer_save_stays_as_it_is_while_play_goes_on(game):
    assert game.shows("from a newer version")
    await Player(game).press(card(game, GAMES[0]).play_button)
    await win(game)
    game.autoload("Profile").flush()
    assert (game.profile / "profile.json").read_text() == profile(35, version=2)


async def test_a_disk_that_takes_nothing_gives_a_notice_and_play_goes_on(game, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    await Player(game).press(card(game, GAMES[0]).play_button)
    game.autoload("Profile").flush()
    await game.until(lambda: game.shows("Progress cannot be saved"))
    await win(game)
    assert coins(game) == 15


async def test_a_saved_puzzle_that_makes_no_sense_starts_afresh(game):
    section = {"saved": [{"name": "campaign 1", "rules": 1, "steps": [], "level": 5}]}
    game.autoload("Profile").update(lambda progress: progress.with_section("unbolt", section))
    await Player(game).press(card(game, GAMES[0]).play_button)
    assert game.shows("starts afresh")
    assert flow(game).title == "Level 1"


@pytest.mark.parametrize("what", ["APPLICATION_PAUSED", "WM_CLOSE_REQUEST"])
async def test_a_pause_or_a_closed_window_waits_for_a_slow_disk(game, monkeypatch, what):
    monkeypatch.setattr(os, "fsync", lambda _: time.sleep(0.1))
    game.autoload("Profile").update(lambda progress: progress.earn(30))
    game.root.propagate_notification(getattr(Node, f"NOTIFICATION_{what}"))
    assert saved_coins(game) == 30


async def test_what_another_copy_saved_shows_on_coming_back(game):
    await game.lose_focus()
    (game.profile / "profile.json").write_text(profile(77))
    await game.gain_focus()
    game.autoload("Profile").flush()
    await game.until(lambda: "77" in game.texts())


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.name)
async def test_an_idle_puzzle_lowers_its_frame_rate_until_the_next_input(game, entry):
    await Player(game).press(card(game, entry).play_button)
    assert Engine.max_fps == 0
    await game.seconds(5)
    assert Engine.max_fps == 30
    game.key_down(Key.KEY_Q)
    await game.frames(2)
    assert Engine.max_fps == 0
    await game.seconds(5)
    assert Engine.max_fps == 0, "a held key is not idleness"


async def test_a_driving_game_rests_only_in_the_background_or_paused(game):
    player = Player(game)
    await player.press(card(game, GAMES[2]).play_button)
    await game.seconds(5)
    assert Engine.max_fps == 0
    await game.lose_focus()
    await game.frames(2)
    assert Engine.max_fps == 10
    await game.gain_focus()
    await game.frames(2)
    assert Engine.max_fps == 0
    await player.pause()
    await game.seconds(5)
    assert Engine.max_fps == 30


async def test_only_wood_bolts_holds_a_phone_upright(game, monkeypatch):
    phone = Mock(wraps=DisplayServer, SCREEN_SENSOR="any", SCREEN_SENSOR_PORTRAIT="upright")
    phone.has_feature = Mock(return_value=True)
    phone.screen_set_orientation = Mock()
    monkeypatch.setattr("scripts.services.display.DisplayServer", phone)
    for entry in GAMES:
        game.autoload("App").play(entry)
        await settle(game)
    asked = [call.args[0] for call in phone.screen_set_orientation.call_args_list]
    assert asked == ["any", "upright", "any"]


@pytest.mark.play(render=True)
async def test_glyphs_of_earlier_window_sizes_are_let_go_and_the_text_is_drawn_again(game):
    text = TextServerManager.get_primary_interface()
    face = ThemeDB.get_project_theme().default_font.get_rids()[0]
    for height in range(700, 1000, 40):
        await game.resize(1300, height)
        game.mouse_move(game.button("Settings"))
        await game.seconds(1)  # Its tooltip comes up.
        game.mouse_move((5, 5))
        await game.frames(3)
    scales = {each.get("viewport_oversampling") for each in text.font_get_size_cache_info(face)}
    assert len(scales) <= 5  # Left to the engine, there are ten.
    picture = await game.screenshot("after-resizes")
    title = game.root.get_final_transform() * game.label("Wood Bolts").get_global_rect()
    row = [
        picture.get_pixel(int(title.position.x) + x, int(title.get_center().y)) for x in range(99)
    ]
    assert 10 < sum(pixel.v < 0.5 for pixel in row) < 80
