"""A friend's level arrives as a code or a file, is proved, and plays."""

import json
import textwrap

import pytest

from tests.play.player import Player, coins, layer, settle, win
from tests.play.sharing.helpers import code_for, drop, entries, path_of, until_playing


def without_solution(game, name, number, /, **changes):
    level = json.loads(path_of(name, number).read_bytes())
    kept = {key: level[key] for key in level.keys() - {"solution", "difficulty", "moves"}}
    path = game.profile / "from a friend.json"
    path.write_text(json.dumps(kept | changes), "utf-8-sig")
    return path


def says(game, words):
    return any(words in text for text in game.texts())


async def plays_the_file(game, name):
    await until_playing(game, "Gift")
    assert (game.autoload("App").game.name, layer(game)) == (name, None)
    await win(game)
    (entry,) = entries(game)
    assert (entry.received, entry.best, coins(game)) == (True, entry.par, 0)


@pytest.mark.parametrize(("name", "other"), [("unbolt", []), ("wood-bolts", ["--game", "unbolt"])])
async def test_open_proves_and_plays_a_file_with_no_solution(game, name, other):
    arguments = [*other, "--open", str(without_solution(game, name, 3, name="Gift"))]
    await game.restart(plays_the_file, play={"arguments": arguments}, name=name)


@pytest.mark.play(arguments=["--open", __file__])
async def test_open_explains_a_file_that_is_no_level(game):
    assert says(game, "This level cannot be read.\nline 1") and entries(game) == ()


async def test_a_dropped_file_plays_and_is_kept_once(game):
    await settle(game)
    for _ in range(2):
        await drop(game, path_of("wood-bolts", 3))
        await until_playing(game, "Corners")
    assert len(entries(game)) == 1
    await drop(game, without_solution(game, "wood-bolts", 3, format=9))
    assert says(game, "from a newer version")
    await until_playing(game, "Corners")


@pytest.mark.play(game="unbolt")
async def test_either_puzzles_code_entry_takes_a_level_code(game):
    code = code_for("wood-bolts", 3, "Gift")
    player = Player(game)
    await player.press("Pause", "Levels", "Code")
    game.find("Field").text = code[:-7]
    await player.press("Play")
    assert says(game, "The code is cut off")
    game.find("Field").text = "Look!\n> " + "\n> ".join(textwrap.wrap(code, 30))
    await player.press("Play")
    await until_playing(game, "Gift")
    assert len(game.group("planks")) == 2


@pytest.mark.play(locale="zh_CN")
@pytest.mark.parametrize("name", ["Corners", "Undo", "[b]{par}%s"])
async def test_a_name_is_never_translated_or_formatted(game, name):
    await settle(game)
    await drop(game, without_solution(game, "wood-bolts", 3, name=name))
    await until_playing(game, name)
    assert game.shows(name)
