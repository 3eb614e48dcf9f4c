"""The level map, the victory panel, daily and endless puzzles, and codes."""

from datetime import date, timedelta

import pytest
from godot import Key

from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.pay import pay
from scripts.rules.puzzle.puzzle_id import PuzzleId
from tests.play.player import PUZZLES, Player, card, coins, flow, layer, settle, tiles, win

each_puzzle = pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.name)


def stars(tile):
    row = tile.get_node("%Stars")
    return sum(star.texture == row.won_texture for star in row.get_children())


async def enter_code(game, text):
    await Player(game).press(card(game, PUZZLES[0]).get_node("Map"), "Code")
    for character in text:
        await game.key(Key.KEY_A, unicode=ord(character))
    await game.key(Key.KEY_ENTER)
    await settle(game)


@each_puzzle
async def test_the_map_shows_stars_and_allows_a_skip(game, entry):
    player = Player(game)
    await player.press(card(game, entry).get_node("Map"))
    assert list(tiles(game)) == list(range(1, entry.chapters[1].first))
    assert [number for number, tile in tiles(game).items() if not tile.disabled] == [1, 2, 3]
    await player.press(tiles(game)[3])
    await win(game)
    won = flow(game).puzzle.stars
    await player.press("Pause", "Levels")
    assert [stars(tiles(game)[number]) for number in (1, 2, 3)] == [0, 0, won]
    assert [number for number, tile in tiles(game).items() if not tile.disabled] == [1, 2, 3, 4]


@each_puzzle
async def test_undo_and_replay_pay_nothing_more(game, entry):
    player = Player(game)
    await player.press(card(game, entry).play_button)
    await win(game)
    assert coins(game) == 15
    assert game.shows("+15")
    await game.action("undo")
    assert not game.shows("Next level")
    await win(game)
    await player.press("Play Again")
    assert flow(game).puzzle.moves == ()
    await win(game)
    assert coins(game) == 15
    assert not game.shows("+15")


@each_puzzle
async def test_a_daily_puzzle_pays_for_its_stars_and_marks_the_calendar(game, entry):
    player, today = Player(game), date.today()
    await player.press("Daily", entry.title)
    assert max(day for day, tile in tiles(game).items() if not tile.disabled) == today.day
    await player.press(tiles(game)[today.day])
    assert (game.autoload("App").game, flow(game).choice) == (entry, PuzzleId.daily(today))
    await win(game)
    won = flow(game).puzzle.stars
    assert coins(game) == pay(entry.tariff, PuzzleId.daily(today), won) > 3 * won
    assert game.shows(str(flow(game).code))
    assert game.shows("A new daily puzzle comes tomorrow.")
    await player.press("Pause", "Levels", "Daily")
    assert stars(tiles(game)[today.day]) == won


async def test_the_daily_button_loses_its_dot_when_both_puzzles_are_solved(game):
    player = Player(game)
    for entry in PUZZLES:
        assert game.button("Daily").get_node("Dot").visible
        await player.press("Daily")
        await player.press(tiles(game)[date.today().day])
        assert game.autoload("App").game == entry
        await win(game)
        await player.press("Pause", "Back to the workshop")
    assert not game.button("Daily").get_node("Dot").visible


async def test_a_missed_day_can_still_be_played(game):
    player, missed = Player(game), date.today().replace(day=1) - timedelta(days=1)
    await player.press("Daily", "Earlier month")
    await player.press(tiles(game)[missed.day])
    assert flow(game).choice == PuzzleId.daily(missed)


@each_puzzle
async def test_an_endless_level_pays_one_coin_and_its_code_opens_the_same_puzzle(game, entry):
    player = Player(game)
    await player.press(card(game, entry).get_node("Map"), "Endless")
    level, code = flow(game).puzzle.level, flow(game).code
    await win(game)
    await player.press("Next level")
    assert (coins(game), flow(game).title) == (24, "Endless 2")
    await player.press("Pause", "Back to the workshop")
    await enter_code(game, " " + str(code).lower().replace("-", " "))
    assert (game.autoload("App").game, flow(game).puzzle.level) == (entry, level)
    await win(game)
    assert coins(game) == 24


@pytest.mark.parametrize(
    ("text", "explanation"),
    [
        ("2K7M", "eight letters and digits"),
        ("2K7M-QXU4", "never a U"),
        (str(Code(0, 1, 1, 77))[::-1], "One character is wrong"),
        (str(Code(7, 1, 1, 77)), "needs a newer version"),
        (f"{Code(0, 1, 1, 77)} or {Code(0, 1, 1, 78)}", "two different codes"),
        pytest.param(
            f"{Code(0, 1, 1, 77)} {Code(0, 1, 1, 78)}",
            "两个",
            marks=[pytest.mark.slow, pytest.mark.play(locale="zh_CN")],
        ),
    ],
)
async def test_a_bad_code_is_explained(game, text, explanation):
    await enter_code(game, text)
    assert layer(game) == "CodeEntry"
    assert game.shows(explanation)


async def test_a_code_is_found_at_the_end_of_a_long_message(game):
    await enter_code(game, "this one took me all evening, so try my puzzle 0900-02DP !")
    assert str(flow(game).code) == "0900-02DP"


async def test_a_code_from_a_later_generator_is_explained_and_play_goes_on(game):
    await enter_code(game, str(Code(0, 15, 1, 77)))
    assert game.shows("needs a newer version")
    assert flow(game).title == "Level 1"
