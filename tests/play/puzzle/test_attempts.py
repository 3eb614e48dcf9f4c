"""An attempt survives a slip of the finger, a restart of the game and a second copy."""

import json

import pytest
from godot import JoyButton, Key

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from tests.play.player import PUZZLES, Player, card, coins, flow, settle, tiles, win
from tests.play.unbolt import player as unbolt

pytestmark = pytest.mark.play(game="unbolt")
CTRL = {"ctrl_pressed": True}


async def unscrew(game, count):
    for color in ("red", "blue", "green")[:count]:
        await unbolt.unscrew(game, unbolt.front_bolt(game, color))


@pytest.mark.parametrize(
    ("reset", "label", "accept"),
    [
        (lambda game: game.click("Reset"), "Bring back", lambda game: game.tap("Bring back")),
        (
            lambda game: game.key(Key.KEY_R),
            "Bring back (B)",
            lambda game: game.key(Key.KEY_B),
        ),
        (
            lambda game: game.pad(JoyButton.JOY_BUTTON_BACK),
            "Bring back (L3)",
            lambda game: game.pad(JoyButton.JOY_BUTTON_LEFT_STICK),
        ),
    ],
    ids=["pointer", "keyboard", "gamepad"],
)
async def test_a_reset_offers_to_bring_the_attempt_back(game, reset, label, accept):
    await unscrew(game, 2)
    left = set(game.group("bolts"))
    await reset(game)
    await game.seconds(0.5)
    assert unbolt.counter(game) == "0/20" and label in game.texts()
    await accept(game)
    assert (unbolt.counter(game), set(game.group("bolts"))) == ("2/20", left)
    assert not game.shows("Bring back")
    await game.key(Key.KEY_Z)
    assert unbolt.counter(game) == "1/20"


async def test_the_offer_is_only_for_a_lost_attempt_and_ends_with_the_next_move(game):
    await game.key(Key.KEY_R)
    assert not game.shows("Bring back")
    await unscrew(game, 1)
    await game.key(Key.KEY_R)
    await game.seconds(unbolt.SETTLED)
    await unscrew(game, 1)
    assert not game.shows("Bring back")


@pytest.mark.parametrize(
    ("place", "modifiers", "counter"),
    [
        (Key.KEY_Z, CTRL, "0/20"),
        (Key.KEY_Z, CTRL | {"shift_pressed": True}, "2/20"),
        (Key.KEY_Y, CTRL, "2/20"),
        pytest.param(Key.KEY_Y, CTRL | {"keycode": Key.KEY_Z}, "0/20", id="QWERTZ Ctrl+Z"),
        pytest.param(Key.KEY_Z, CTRL | {"keycode": Key.KEY_Y}, "2/20", id="QWERTZ Ctrl+Y"),
        pytest.param(Key.KEY_W, CTRL | {"keycode": Key.KEY_Z}, "0/20", id="AZERTY Ctrl+Z"),
        pytest.param(Key.KEY_Z, CTRL | {"keycode": Key.KEY_W}, "1/20", id="AZERTY Ctrl+W"),
        pytest.param(Key.KEY_R, CTRL, "1/20", id="Ctrl+R"),
    ],
)
async def test_shortcuts_with_ctrl_go_by_letter(game, place, modifiers, counter):
    await unscrew(game, 2)
    await game.key(Key.KEY_Z)
    await game.key(place, **modifiers)
    assert unbolt.counter(game) == counter


async def test_a_save_whose_last_move_won_shows_the_victory_and_pays_nothing_again(game):
    await win(game)
    choice, attempt = flow(game).choice, flow(game).puzzle.to_json()
    await Player(game).press("Pause", "Back to the workshop")
    game.autoload("Profile").update(lambda old: Record(old, "unbolt").played(choice, attempt))
    await Player(game).press(card(game, PUZZLES[0]).play_button)
    await unbolt.victory(game)
    assert coins(game) == 15 and not game.shows("+15")
    await Player(game).press("Next level")
    assert flow(game).title == "Level 2"


async def test_coming_back_takes_up_the_moves_that_another_copy_has_made(game):
    path, profile = game.profile / "profile.json", game.autoload("Profile")
    await unscrew(game, 3)
    profile.flush()
    further_on = json.loads(path.read_text())
    for _ in range(2):
        await game.key(Key.KEY_Z)
    profile.flush()
    await game.lose_focus()
    path.write_text(json.dumps(further_on))
    await game.gain_focus()
    profile.flush()
    await game.until(lambda: unbolt.counter(game) == "3/20")
    assert len(game.group("bolts")) == 17


@pytest.mark.slow
async def test_looking_at_other_levels_does_not_push_a_half_played_one_out(game):
    await unscrew(game, 1)
    for number in (2, 3, 4, 5):
        game.autoload("App").play(PUZZLES[0], PuzzleId(Mode.CAMPAIGN, number))
        await settle(game)
        await game.key(Key.KEY_R)
    await Player(game).press("Pause", "Levels")
    await Player(game).press(tiles(game)[1])
    assert unbolt.counter(game) == "1/20"
