"""The maker tries a level in the real game, and gets the winning moves back."""

from dataclasses import replace

import pytest
from godot import Key

from scripts.app.catalogue import find_game
from scripts.rules.maker.sources import Trial
from scripts.unbolt.campaign import load_level as load_unbolt
from scripts.wood_bolts.level_files import load_level as load_wood_bolts
from tests.play.player import Player, coins, flow, settle, win


async def try_level(game, name, level):
    returns = []
    game.autoload("App").try_level(find_game(name), Trial(level, "Undo {x}", returns.append))
    await settle(game)
    return returns


@pytest.mark.parametrize(
    ("name", "load"), [("unbolt", load_unbolt), ("wood-bolts", load_wood_bolts)]
)
async def test_a_win_of_an_unproved_level_returns_its_moves_and_pays_nothing(game, name, load):
    returns = await try_level(game, name, replace(load(1), solution=()))
    assert game.shows("Test run") and any("Undo {x}" in text for text in game.texts())
    await win(game)
    moves = flow(game).puzzle.moves
    assert any("Par: ?" in text for text in game.texts())
    await Player(game).press("Back to the maker")
    assert (returns, coins(game)) == ([moves], 0)


async def test_back_and_the_pause_menu_return_without_a_win(game):
    returns = await try_level(game, "unbolt", load_unbolt(1))
    await game.key(Key.KEY_ESCAPE)
    assert returns == [None]
    await Player(game).press("Pause", "Back to the maker")
    assert returns == [None, None]
