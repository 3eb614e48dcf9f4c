"""The profile is a link, or cannot be read, when the game starts."""

import json

import pytest

from scripts.app.catalogue import GAMES
from tests.play.player import Player, card, coins, win

SAVE = {"version": 1, "wallet": {"coins": 35, "owned": [], "equipped": {}}, "sections": {}}
COPIES = ("profile.json", "profile.previous.json")


async def win_a_level(game):
    await Player(game).press(card(game, GAMES[0]).play_button)
    await win(game)
    game.autoload("Profile").flush()


async def writes_through_the_link(game):
    await win_a_level(game)
    assert (game.profile / "profile.json").is_symlink()
    assert json.loads((game.profile / "synced/cat.json").read_text())["wallet"]["coins"] == 50


@pytest.mark.slow
async def test_a_profile_that_is_a_link_is_saved_to_the_links_target(game):
    (game.profile / "synced").mkdir()
    (game.profile / "synced/cat.json").write_text(json.dumps(SAVE))
    (game.profile / "profile.json").symlink_to("synced/cat.json")
    await game.restart(writes_through_the_link)


async def names_the_cause_and_touches_nothing(game, notice):
    assert game.shows(notice) and game.shows("profile.json: Is a directory")
    await win_a_level(game)
    assert coins(game) == 15
    assert all((game.profile / name).is_dir() for name in COPIES)
    assert not list(game.profile.glob("*damaged*"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "notice"), [("en_US", "Your save cannot be read"), ("zh_CN", "无法读取")]
)
async def test_saves_that_cannot_be_read_are_explained_and_left_alone(game, locale, notice):
    for name in COPIES:
        (game.profile / name).mkdir()  # Unlike a file's permissions, this stops root too.
    await game.restart(names_the_cause_and_touches_nothing, play={"locale": locale}, notice=notice)
