"""Run with -s to print the table of docs/economy.md."""

from functools import cache
from statistics import mean

import pytest

from scripts.app.catalogue import find_game
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from tests.rules.economy.players import TOYS, Player, campaign_seconds, live

pytestmark = pytest.mark.slow

PLAYERS = {
    "All three toys": Player(TOYS),
    "All three, quick and perfect": Player(TOYS, pace=0.85, stars=(3,)),
    "All three, slow, with fewer stars": Player(TOYS, pace=1.2, stars=(2, 1, 3)),
    "Only Unbolt": Player(("unbolt",)),
    "Only Wood Bolts": Player(("wood-bolts",)),
    "Only Purr Clean": Player(("purr-clean",)),
}


@cache
def career_of(name):
    return live(PLAYERS[name])


@pytest.mark.parametrize("name", PLAYERS)
def test_there_is_something_to_buy_soon_often_and_for_long(name):
    career = career_of(name)
    first, usual, longest = career.waits[0], mean(career.waits), max(career.waits)
    rates = ", ".join(f"{career.rate(toy):.0f}" for toy in PLAYERS[name].toys)
    hours = career.now / 60
    print(f"\n| {name} | {rates} | {first:.1f} | {usual:.1f} | {longest:.0f} | {hours:.1f} |")
    assert first < 5
    assert 5 < usual < 11
    assert longest < 25
    assert 8 < hours < 15


def test_an_ordinary_player_owns_everything_after_ten_hours():
    assert 10 <= career_of("All three toys").now / 60 < 11


def test_no_toy_pays_twice_as_much_a_minute_as_another():
    for name, player in PLAYERS.items():
        if player.toys == TOYS:
            rates = [career_of(name).rate(toy) for toy in TOYS]
            assert max(rates) < 2 * min(rates)


@pytest.mark.parametrize("toy", ["unbolt", "wood-bolts"])
def test_each_chapter_pays_for_the_time_that_it_takes(toy):
    game = find_game(toy)
    ends = [*(chapter.first for chapter in game.chapters[1:]), game.levels + 1]
    for chapter, end in zip(game.chapters, ends, strict=True):
        levels = range(chapter.first, end)
        coins = sum(game.tariff.worth(PuzzleId(Mode.CAMPAIGN, level)) for level in levels)
        minutes = sum(campaign_seconds(toy, level) for level in levels) / 60
        assert 22 < coins / minutes < 40, chapter.title
