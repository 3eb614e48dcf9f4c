"""My levels can be played, named, copied and deleted with every device, and lose nothing."""

from dataclasses import replace

import pytest
from godot import JoyButton, Key

from scripts.rules.maker.library import MAX_LEVELS
from tests.play import layout
from tests.play.player import DEVICES, Player, coins, flow, layer, play_hinted_move, win
from tests.play.sharing.helpers import cards, entries, fill, open_my_levels, until_playing

pytestmark = pytest.mark.play(size=(360, 640))
TWO = ("wood-bolts", 3, {"name": "Mine"}), ("unbolt", 2, {"name": "Theirs", "received": True})


def names(game):
    return [entry.name for entry in entries(game)]


@pytest.mark.parametrize("device", DEVICES)
async def test_a_level_is_copied_deleted_and_brought_back(game, device):
    player = Player(game, device)
    await fill(game, *TWO)
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Copy")
    assert names(game) == ["Mine (copy)", "Mine", "Theirs"]
    before = entries(game)
    for _ in range(2):
        await player.press(cards(game)[1], "Delete")
    assert (names(game), len(cards(game))) == (["Mine (copy)"], 1)
    await player.press("Undo", "Undo")
    assert (entries(game), len(cards(game))) == (before, 3)


async def test_a_deleted_level_waits_while_the_library_is_full_again(game):
    player = Player(game)
    await fill(game, *TWO)
    await open_my_levels(game, player)
    deleted = entries(game)[0]
    await player.press(cards(game)[0], "Delete")
    levels = game.autoload("MyLevels")
    full = tuple(replace(deleted, id=f"other {number}") for number in range(MAX_LEVELS))
    levels.update(lambda library: replace(library, entries=full))
    await game.frames(2)
    await player.press("Undo")
    assert game.shows("My levels is full")
    assert entries(game) == full
    levels.update(lambda library: library.without(full[0].id))
    await player.press("Undo")
    assert entries(game) == (deleted, *full[1:])


async def test_a_folder_full_of_pictures_still_lists_its_folders(game):
    shared = game.profile / "shared"
    (shared / "Holiday").mkdir(parents=True)
    for number in range(201):
        (shared / f"{number}.png").touch()
    player = Player(game, "gamepad")
    await open_my_levels(game, player)
    await player.press("Open", "Saved here")
    rows = game.find("FileSheet").get_node("%Rows").get_children()
    assert (len(rows), rows[-1].text) == (201, "Holiday")


async def test_a_level_is_renamed_by_keys_and_by_gamepad(game):
    await fill(game, *TWO)
    player = Player(game, "keyboard")
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Rename")
    await game.key(Key.KEY_BACKSPACE)
    await game.key(Key.KEY_ENTER)
    assert (names(game)[0], layer(game)) == ("", "LevelSheet") and game.shows("Untitled")
    await game.pad(JoyButton.JOY_BUTTON_DPAD_DOWN)
    player = Player(game, "gamepad")
    await player.press("Rename")
    keys = {key.text: key for key in game.find("Keys").get_children()}
    await player.press(*(keys[letter] for letter in "HI_2"), "Done")
    assert names(game)[0] == "Hi 2"


async def resumes_and_wins(game, moves):
    player = Player(game, "touch")
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Go on")
    await until_playing(game, "Mine")
    assert len(flow(game).puzzle.moves) == moves
    await win(game)
    entry = entries(game)[0]
    assert (entry.best, entry.attempt, coins(game)) == (entry.par, None, 0)


async def test_a_half_played_level_survives_a_kill_and_its_win_pays_nothing(game):
    player = Player(game, "touch")
    await fill(game, *TWO)
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Play")
    await until_playing(game, "Mine")
    await play_hinted_move(game)
    game.autoload("MyLevels").flush()
    await game.restart(resumes_and_wins, kill=True, moves=1)


async def test_editing_a_received_level_edits_a_copy(game):
    player = Player(game)
    await fill(game, ("wood-bolts", 3, {"name": "Theirs", "received": True}))
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Edit")
    assert names(game) == ["Theirs (copy)", "Theirs"]
    assert layer(game) is None and game.shows("Theirs (copy)")


async def test_an_impossible_level_is_not_shared_whatever_its_entry_claims(game):
    plank = {"color": "red", "layer": 0, "shape": "bar", "points": [[0, 1], [4, 1]]}
    planks = [plank | {"holes": [[0, 1], [4, 1]]}]
    level = {"format": 1, "name": "", "board": ["x . o . x", ". . . . ."], "planks": planks}
    player = Player(game)
    await fill(game, ("wood-bolts", 3, {"level": level}))
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Share")
    assert any("This level is impossible" in text for text in game.texts())
    assert all(game.find(name).disabled for name in ("CopyCode", "SavePicture", "SaveFile"))


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("phone"),
        pytest.param("chinese", marks=pytest.mark.play(locale="zh_CN", size=(360, 640))),
        pytest.param("on-its-side", marks=pytest.mark.play(size=(844, 390))),
    ],
)
async def test_every_sheet_fits(game, name):
    player = Player(game, "touch")
    found = []
    await fill(game, ("wood-bolts", 3, {"name": "猫咪", "best": 12}))
    await open_my_levels(game, player)
    for step in (cards(game)[0], "Share", "Close", "Rename", "Close", "Delete", "Open"):
        found += layout.faults(game)
        await player.press(step)
    assert not found, "\n".join(found)
