"""The scene that follows each campaign's last level."""

import pytest
from godot import JoyButton, Key, PackedScene, Rect2, Vector2, load

from scripts.app.catalogue import find_game
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from tests.play.wood_bolts import helpers as wood

pytestmark = pytest.mark.play(game="wood-bolts", size=(360, 640))

THANKS = "Thank you for playing!"


async def open_ending(game, name="wood-bolts"):
    ending = game.autoload("Overlays").open(load(find_game(name).ending, PackedScene))
    await game.frames(3)
    return ending


def record_wins(game, levels):
    def win_all(progress):
        for number in levels:
            progress = Record(progress, "wood_bolts").won(PuzzleId(Mode.CAMPAIGN, number), 2)
        return progress

    game.autoload("Profile").update(win_all)


def arrangement(ending):
    show = ending.get_node("View/Show")
    nodes = (*show.get_node("Model/Parts").get_children(), show.cat, show.get_node("Model/Land"))
    return [round(value, 2) for node in nodes for value in (*node.position, *node.scale)]


async def test_the_last_win_leads_to_the_ending_and_then_to_endless_play(game):
    last = find_game("wood-bolts").levels
    record_wins(game, range(1, last))
    await wood.open_level(game, last)
    await wood.play(game, wood.solution(game))
    await game.until(lambda: game.shows("All in place!"))
    await game.seconds(0.5)
    await game.tap(game.find("VictoryPanel").get_node("%Next"))
    assert game.autoload("Sound").music == "music/chapters/moon_stairs"
    await game.tap("Skip")
    await game.seconds(0.4)
    assert game.shows(f"{2 * last + 1}/{3 * last}")
    await game.tap("Close")
    await game.until(lambda: wood.flow(game).choice.mode is Mode.ENDLESS, seconds=60)
    assert game.autoload("Sound").music == game.find("Scenery").setting.music


@pytest.mark.parametrize("name", ["unbolt", "wood-bolts"])
async def test_a_skipped_ending_stands_as_one_that_was_watched(game, name):
    ending = await open_ending(game, name)
    strewn = arrangement(ending)
    await game.seconds(9)
    assert not game.shows(THANKS)
    await game.until(lambda: game.shows(THANKS), seconds=4)
    watched = arrangement(ending)
    ending.close()
    ending = await open_ending(game, name)
    await game.tap("Skip")
    assert arrangement(ending) == watched != strewn


@pytest.mark.parametrize(
    ("device", "skip", "leave"),
    [
        ("tap", "Skip", "Close"),
        ("click", "Skip", "Close"),
        ("key", Key.KEY_ENTER, Key.KEY_ESCAPE),
        ("key", Key.KEY_ESCAPE, Key.KEY_ESCAPE),
        ("pad", JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_B),
    ],
    ids=str,
)
async def test_any_device_skips_the_scene_and_leaves_the_card(game, device, skip, leave):
    await open_ending(game)
    await getattr(game, device)(skip)
    await game.seconds(0.4)
    assert game.shows(THANKS)
    await getattr(game, device)(leave)
    assert not game.autoload("Overlays").is_open
    assert game.autoload("Sound").music == "music/wood_bolts"


@pytest.mark.parametrize(
    ("button", "mode"), [("Endless", Mode.ENDLESS), ("Daily puzzle", Mode.DAILY)]
)
async def test_the_card_starts_the_other_modes(game, button, mode):
    await open_ending(game)
    await game.tap("Skip")
    await game.seconds(0.4)
    await game.tap(button)
    await game.until(lambda: not game.autoload("App").travelling)
    assert game.autoload("App").requested_puzzle.mode is mode
    assert not game.autoload("Overlays").is_open


async def test_with_reduced_motion_the_card_comes_at_once_and_fits_any_window(game):
    game.autoload("Settings").choose(reduced_motion=True)
    ending = await open_ending(game, "unbolt")
    for size in ((360, 640), (640, 360), (1280, 720)):
        await game.resize(*size)
        assert game.shows(THANKS)
        assert Rect2(Vector2(), game.size).encloses(ending.get_node("%Card").get_global_rect())
        assert ending.get_node("View/Show").camera.get_camera_transform().origin.y > 1
