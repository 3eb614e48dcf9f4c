"""Ways about the house."""

from godot import JoyButton, Key

from scripts.rules.home.saving import read_home
from tests.play.player import Player, settle
from tools.bench.support.homes import to_file

RIGHT = Key.KEY_RIGHT, JoyButton.JOY_BUTTON_DPAD_RIGHT
LEFT = Key.KEY_LEFT, JoyButton.JOY_BUTTON_DPAD_LEFT
ACCEPT = Key.KEY_ENTER, JoyButton.JOY_BUTTON_A


def files(progress):
    return {"profile.json": to_file(progress)}


async def come_home(game, progress):
    """Arrives in the hub with this progress, as from a game."""
    game.autoload("App").go_home(lambda: game.autoload("Profile").update(lambda _: progress))
    await settle(game)
    await game.until(lambda: game.find("House").is_built, seconds=120)


def home(game):
    return read_home(game.autoload("Profile").progress)


def top(game):
    return game.autoload("Overlays").top


def says(game, words):
    return any(words in text for text in game.texts())


def space(game):
    return game.find("Explorer").space.id


async def push(game, device, controls):
    await (game.key(controls[0]) if device == "keyboard" else game.pad(controls[1]))


async def choose(game, device, title, position):
    """Touches a thing in the house, or walks the ring to the one with this title."""
    if device in ("mouse", "touch"):
        await (game.click if device == "mouse" else game.tap)(position)
    else:
        spotlight = game.find("Spotlight")
        await Player(game, device).focus(spotlight)
        for _ in range(40):
            await push(game, device, RIGHT)
            if title in spotlight.current.title:
                break
        assert title in spotlight.current.title
        await push(game, device, ACCEPT)
    await game.seconds(0.7)
