import gc
import sys
import time
from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest
from godot import Button, Key, Performance, Vector3

from scripts.app.catalogue import GAMES
from tests.play.layout import assert_laid_out
from tests.play.player import PUZZLES, Player, card, flow, layer, settle, win


def toy(game, entry):
    toys = [
        node
        for node in game.find("Hub").get_children()
        if node.scene_file_path.endswith("hub_toy.tscn")
    ]
    return toys[GAMES.index(entry)].global_position + Vector3(0, 1.2, 0)


async def test_a_first_launch_shows_three_toys_and_asks_nothing(game):
    await settle(game)
    expected = {"Whiskerworks", "Unbolt", "Wood Bolts", "Purr Clean", "Level 1", "Room 1", "0"}
    assert expected <= set(game.texts())
    assert layer(game) is None


@pytest.mark.play(size=(390, 844))
@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
async def test_one_tap_on_a_toy_starts_its_game_with_nothing_in_the_way(game, entry):
    await settle(game)
    await game.tap(toy(game, entry))
    await settle(game)
    assert game.scene.get_child(0).scene_file_path == entry.scene
    assert (layer(game), game.tree.paused) == (None, False)


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.name)
async def test_a_game_continues_where_it_was_left(game, entry):
    player = Player(game)
    await player.press(card(game, entry).play_button)
    await win(game)
    await player.press("Next level")
    await win(game)
    await game.action("undo")
    await game.action("undo")
    left = flow(game).puzzle.state
    await player.press("Pause", "Back to the workshop")
    assert game.shows("Level 2")
    await player.press(card(game, entry).play_button)
    assert (flow(game).puzzle.state, flow(game).can_undo, flow(game).can_redo) == (left, True, True)


async def test_a_cat_moves_in_when_it_is_bought(game):
    def models():
        cats = game.group("cats")
        return [
            node.scene_file_path for cat in cats for node in cat.find_children("*", "", True, False)
        ]

    await settle(game)
    assert any("mochi" in path for path in models())
    game.autoload("Profile").update(lambda progress: progress.earn(30))
    player = Player(game)
    await player.press("Shop")
    await player.press(next(one for one in game.visible(Button) if "Unlock" in one.text))
    assert game.autoload("Profile").wallet.equipped == {"cat": "pudding"}
    await player.back()
    assert any("pudding" in path for path in models())


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
async def test_the_hub_has_room_for_a_fourth_game(game, monkeypatch, size):
    fourth = replace(GAMES[0], name="fourth", code_number=2)
    monkeypatch.setattr("scripts.hub.hub.GAMES", (*GAMES, fourth))
    game.autoload("App").go_home()
    await game.resize(*size)
    await settle(game)
    assert game.find("Cards").get_child_count() == 4
    assert_laid_out(game)


async def test_two_toys_tapped_at_once_start_one_game(game):
    await settle(game)
    for entry in GAMES[:2]:
        await game.tap(toy(game, entry))
    await settle(game)
    assert [screen.scene_file_path for screen in game.scene.get_children()] == [GAMES[0].scene]


@pytest.mark.parametrize("button", ["Escape", "Back"])
async def test_escape_and_back_step_out_one_layer_at_a_time(game, button):
    player = Player(game)
    await player.press(card(game, GAMES[0]).play_button, "Pause", "Settings", "Credits")
    layers = []
    for _ in range(4):
        await (game.back() if button == "Back" else game.key(Key.KEY_ESCAPE))
        layers.append(layer(game))
    assert layers == ["Settings", "Pause", None, "Pause"]


async def test_back_in_the_shop_closes_only_the_shop(game):
    await Player(game).press("Shop")
    await game.back()
    assert layer(game) is None
    assert game.shows("Whiskerworks")


async def test_one_press_of_back_that_android_reports_twice_acts_once(game):
    await Player(game).press("Settings", "Credits")
    game.find("BackButton").echo_seconds = 600
    for _ in range(2):
        await game.back()
    assert layer(game) == "Settings"


async def test_a_double_click_does_not_press_what_its_first_half_opened(game):
    await Player(game).press("Settings", "Credits")
    await game.double_click("Close")
    assert layer(game) == "Settings"


@pytest.mark.play(timeout=900)
async def test_a_hundred_moves_between_games_leave_nothing_behind(game):
    app = game.autoload("App")

    async def travel(trips):
        for trip in range(trips):
            app.play(GAMES[trip % len(GAMES)]) if trip % 4 < 3 else app.go_home()
            await game.until(lambda: not app.travelling)
            await game.frames(5)
        await game.seconds(2)
        for _ in range(10):  # The mixer lets go of stopped music by the clock, not by frames.
            time.sleep(0.05)
            await game.frames()
        gc.unfreeze()
        gc.collect()
        monitors = (
            "OBJECT_NODE_COUNT",
            "OBJECT_ORPHAN_NODE_COUNT",
            "OBJECT_COUNT",
            "MEMORY_STATIC",
        )
        counts = [Performance.get_monitor(getattr(Performance, name)) for name in monitors]
        return [*counts, sys.getallocatedblocks()]

    stages = [await travel(trips) for trips in (12, 20, 20, 20, 20, 20)]
    before, after = stages[0], stages[-1]
    nodes, orphans, objects, engine_bytes, python_blocks = (
        late - early for early, late in zip(before, after, strict=True)
    )
    print(f"{nodes=} {orphans=} {objects=} {engine_bytes=} {python_blocks=}")
    assert (nodes, orphans) == (0, 0)
    assert objects < 10
    # A table in the engine notes each button ever made, in any project, and doubles now and then.
    assert median(late[3] - early[3] for early, late in pairwise(stages)) < 2_000
    assert engine_bytes < 1_000_000
    assert python_blocks < 1000
    assert game.shows("Whiskerworks")
