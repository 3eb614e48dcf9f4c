"""A screen enters over several frames, and the world does not wait for it."""

import pytest
from godot import Node, TranslationServer, Vector2i

from scripts.app.catalogue import GAMES
from tests.play.monkey.agreement import assert_at_rest_and_agreeing
from tests.play.player import coins, flow, settle


async def disturb(game, turn):
    game.root.size = Vector2i(*((360, 640) if turn % 2 else (1280, 720)))
    TranslationServer.set_locale("zh_CN" if turn % 2 else "en")
    game.autoload("Profile").update(lambda progress: progress.earn(1))
    game.autoload("Settings").changed.emit()
    game.autoload("Device").changed.emit("touch")
    game.autoload("Clock").day_changed.emit()
    for what in (Node.NOTIFICATION_APPLICATION_PAUSED, Node.NOTIFICATION_APPLICATION_FOCUS_OUT):
        game.root.propagate_notification(what)
    game.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    await game.frames()


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
async def test_a_screen_that_is_half_set_up_takes_any_news(game, entry):
    app, turns = game.autoload("App"), 0
    for travel in (lambda: app.play(entry), app.go_home):
        travel()
        await game.until(lambda: app.get_node("%Curtain").is_shut)
        while app.travelling:
            await disturb(game, turns := turns + 1)
        await settle(game)
        await assert_at_rest_and_agreeing(game)
    assert coins(game) == turns > 8


@pytest.mark.play(fresh=True)
async def test_quitting_before_the_hud_has_entered_leaks_nothing(game):
    """The harness fails the test if the engine reports a leak at its exit."""
    game.autoload("App").play(GAMES[0])
    screens = game.tree.current_scene
    await game.until(lambda: screens.has_node("Unbolt"))
    assert not screens.has_node("Unbolt/Flow")


@pytest.mark.play(fresh=True, fps=8)
async def test_a_slow_device_waits_for_few_frames(game):
    app = game.autoload("App")
    app.play(GAMES[1])
    await game.seconds(1.5)
    assert not app.travelling and flow(game).puzzle is not None
