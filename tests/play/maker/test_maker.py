"""The maker's screen: the ways in and out, its saves, and its layout."""

import json

import pytest
from godot import Button

from scripts.app.catalogue import find_game
from scripts.rules.maker.verdict import Solvable, Unsure
from tests.play import layout
from tests.play.maker.helpers import PHONE, draft, in_maker, lay, maker, press, proved
from tests.play.player import DEVICES, PUZZLES, Player, flow, settle, tiles, win
from tests.play.sharing.helpers import entries, path_of

_WON_LEVEL_2 = {"stars": {"campaign 2": 1}}
_PROFILE = {
    "version": 1,
    "wallet": {"coins": 0, "owned": [], "equipped": {}},
    "sections": {"unbolt": _WON_LEVEL_2, "wood_bolts": _WON_LEVEL_2},
}


@pytest.mark.parametrize("device", DEVICES)
async def test_the_hub_opens_the_maker_and_a_mere_look_keeps_nothing(game, device):
    await settle(game)
    await Player(game, device).press("Make a level", find_game("wood-bolts").title)
    assert game.shows("Not finished") and not entries(game)


async def still_has_both_planks(game):
    await proved(game)
    assert len(draft(game).planks) == 2 and game.shows("Solvable in 4 moves")
    assert len(entries(game)) == 1


@in_maker()
async def test_a_draft_survives_a_kill(game):
    await lay(game, (1, 5), (5, 5))
    await lay(game, (3, 2), (3, 6))

    def planks_on_disk():
        file = game.profile / "levels.json"
        return file.exists() and len(json.loads(file.read_bytes())["levels"][0]["level"]["planks"])

    await game.until(lambda: planks_on_disk() == 2, seconds=600)
    await game.restart(still_has_both_planks, kill=True)


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.name)
@pytest.mark.play(files={"profile.json": json.dumps(_PROFILE)}, size=PHONE)
async def test_a_new_level_starts_from_a_won_or_a_generated_one(game, entry):
    await settle(game)
    await press(game, "Make a level", entry.title, "Menu", "Start a new level")
    assert list(tiles(game)) == [2]
    await Player(game, "touch").press(tiles(game)[2])
    won = entry.maker().decode_draft(json.loads(path_of(entry.name, 2).read_bytes()))
    assert draft(game) == won
    await press(game, "Menu", "Start a new level", "Easy")
    await proved(game)
    assert draft(game) != won and isinstance(maker(game).session.verdict, Solvable)


@in_maker()
async def test_winning_a_level_proves_what_the_search_could_not(game, monkeypatch):
    def gives_up(*_arguments):
        yield
        return Unsure()

    monkeypatch.setattr(type(maker(game).session.rules), "prove", gives_up)
    await lay(game, (1, 5), (5, 5))
    assert game.shows("Not sure yet") and entries(game)[0].proof is None
    await press(game, "Play")
    await win(game)
    await press(game, "Back to the maker")
    await proved(game)
    assert game.shows("Solvable in 2 moves") and entries(game)[0].par == 2


@pytest.mark.play(game="wood-bolts", level=2, files={"profile.json": json.dumps(_PROFILE)})
async def test_the_pause_menu_offers_the_maker_only_for_a_won_level(game):
    await settle(game)
    planks = flow(game).puzzle.level.planks
    await Player(game).press("Pause", "Open in the maker")
    assert draft(game).planks == planks
    game.autoload("App").play_level(find_game("wood-bolts"), 3)
    await settle(game)
    await Player(game).pause()
    assert "Open in the maker" not in [button.text for button in game.visible(Button)]


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.name)
@pytest.mark.parametrize(
    "window",
    [
        pytest.param("phone", marks=pytest.mark.play(size=PHONE)),
        pytest.param("chinese", marks=pytest.mark.play(size=PHONE, locale="zh_CN")),
        pytest.param("on-its-side", marks=pytest.mark.play(size=(844, 390))),
        pytest.param("wide", marks=pytest.mark.play(size=(1152, 648))),
    ],
)
async def test_every_tool_and_sheet_fits(game, entry, window):
    await settle(game)
    found = set()
    tools = [tool.title for tool in entry.maker().tools]
    for step in ("Make a level", entry.title, *tools, "Menu", "Start a new level"):
        await press(game, step)
        found.update(layout.faults(game))
    assert not found, "\n".join(sorted(found))
