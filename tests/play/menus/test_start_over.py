import json
import os

import pytest
from godot import Key

from scripts.app.catalogue import GAMES
from tests.play.player import Player, card, coins, layer, settle, win

RICH = json.dumps(
    {"version": 1, "wallet": {"coins": 35, "owned": [], "equipped": {}}, "sections": {}}
)
rich = pytest.mark.play(files={"profile.json": RICH})


def coins_in(game, name):
    return json.loads((game.profile / name).read_text())["wallet"]["coins"]


@rich
async def test_pressing_accept_once_too_often_keeps_the_progress(game):
    await Player(game, "keyboard").press("Settings", "Start over")
    await game.key(Key.KEY_ENTER)
    await settle(game)
    assert (layer(game), coins(game)) == ("Settings", 35)


@pytest.mark.parametrize(
    "notice",
    [
        "Your old progress is kept in profile.old-1.json.",
        pytest.param(
            "旧进度保存在 profile.old-1.json",
            marks=[pytest.mark.slow, pytest.mark.play(locale="zh_CN")],
        ),
    ],
    ids=["en", "zh"],
)
@rich
async def test_starting_over_in_a_game_empties_the_profile_and_keeps_the_old_one(game, notice):
    player = Player(game)
    await player.press(card(game, GAMES[0]).play_button)
    await win(game)
    await player.press("Next level", "Pause", "Settings", "Start over", "Yes, start over")
    assert game.shows(notice)
    assert game.autoload("App").game is None and game.autoload("Profile").progress.sections == {}
    assert "0" in game.texts()
    assert (coins_in(game, "profile.json"), coins_in(game, "profile.old-1.json")) == (0, 50)


@rich
async def test_nothing_changes_if_the_old_profile_cannot_be_kept(game, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    await Player(game).press("Settings", "Start over", "Yes, start over")
    assert game.shows("Nothing was changed") and game.shows("No space left on device")
    assert coins(game) == coins_in(game, "profile.json") == 35
