"""The catalogue's games that have a level maker, as the rules of sharing see them."""

from functools import cache

from scripts.app.catalogue import GAMES, find_game
from scripts.rules.maker.receiving import GameMaker


@cache
def maker_of(name: str) -> GameMaker:
    game = find_game(name)
    assert game.maker is not None and game.code_number is not None
    return GameMaker(game.name, game.code_number, game.maker())


def all_makers() -> list[GameMaker]:
    return [maker_of(game.name) for game in GAMES if game.maker is not None]
