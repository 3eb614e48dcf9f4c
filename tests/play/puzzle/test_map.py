"""The map's chapters, names and pictures, and what a win says about them."""

import json

import pytest
from godot import Button

from scripts.app.catalogue import find_game
from tests.play.layout import assert_laid_out
from tests.play.player import DEVICES, Player, card, flow, tiles, win

UNBOLT = find_game("unbolt")


def having_won(count, **entries):
    stars = {f"campaign {number}": 3 for number in range(1, count + 1)}
    sections = {"unbolt": {"stars": stars, **entries}}
    return {
        "profile.json": json.dumps(
            {
                "version": 1,
                "wallet": {"coins": 0, "owned": [], "equipped": {}},
                "sections": sections,
            }
        )
    }


def open_levels(game):
    return [number for number, tile in tiles(game).items() if not tile.disabled]


def tab(game, title):
    return next(each for each in game.visible(Button) if each.tooltip_text == title)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.play(files=having_won(8), size=(360, 640))
async def test_a_chapter_that_has_opened_is_reached_from_the_map(game, device):
    player = Player(game, device)
    await player.press(card(game, UNBOLT).get_node("Map"))
    assert game.shows("The Garden Bench")
    await player.press(tab(game, "Seaside Pier"))
    assert open_levels(game) == [11, 12, 13]
    assert_laid_out(game)
    await player.press(tiles(game)[12])
    assert (flow(game).choice.number, flow(game).chapter.setting) == (12, "pier")


@pytest.mark.play(files=having_won(7))
async def test_a_locked_chapter_says_what_opens_it(game):
    player = Player(game)
    await player.press(card(game, UNBOLT).get_node("Map"))
    await player.press(tab(game, "Seaside Pier"))
    assert game.shows("One more win opens it")
    await player.press(tab(game, "Autumn Orchard"))
    assert game.shows("7 more wins open it")
    assert (list(tiles(game)), open_levels(game)) == (list(range(21, 31)), [])


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.play(files=having_won(7))
async def test_the_win_that_opens_a_chapter_offers_the_way_there(game, size):
    player = Player(game)
    await game.resize(*size)
    await player.press(card(game, UNBOLT).play_button)
    await win(game)
    assert_laid_out(game)
    await player.press("A new chapter is open!\nSeaside Pier")
    assert flow(game).choice.number == 11


@pytest.mark.parametrize("takes_hint", [False, True])
@pytest.mark.play(game="unbolt", size=(360, 640))
async def test_only_a_win_without_hints_gets_the_rosette(game, takes_hint):
    if takes_hint:
        await game.action("hint")
        await game.until(lambda: game.group("hinted"))
    await win(game)
    assert game.shows("No hints") != takes_hint
    await Player(game).press("Pause", "Levels")
    assert tiles(game)[1].get_node("%Rosette").visible != takes_hint


@pytest.mark.play(files=having_won(12))
async def test_endless_play_begins_further_on_for_a_practised_player(game):
    await Player(game).press(card(game, UNBOLT).get_node("Map"), "Endless")
    assert flow(game).title == "Endless 4"
