"""Profiles at several stages of play, and ways about the house."""

import json
from random import Random

from godot import JoyButton, Key

from scripts.app.catalogue import GAMES
from scripts.rules.home.exhibits import combine
from scripts.rules.home.guide import sweep
from scripts.rules.home.home import Placement
from scripts.rules.home.news import welcome
from scripts.rules.home.pieces import PIECES, Kind
from scripts.rules.home.saving import give, place, read_home
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.shop_catalogue import CATS
from tests.play.player import PUZZLES, Player, settle

RIGHT = Key.KEY_RIGHT, JoyButton.JOY_BUTTON_DPAD_RIGHT
LEFT = Key.KEY_LEFT, JoyButton.JOY_BUTTON_DPAD_LEFT
ACCEPT = Key.KEY_ENTER, JoyButton.JOY_BUTTON_A


def won(progress, entry, levels):
    stars = {f"campaign {number}": 2 for number in range(1, levels + 1)}
    return progress.with_section(entry.section, {"stars": stars})


def seen(progress):
    return welcome(progress, combine(entry.collect(progress) for entry in GAMES))


def played(share):
    """A player who has won and bought that share of everything, and has seen it come home."""

    def part(things):
        return list(things)[: round(len(things) * share)]

    progress = sweep(Progress()).earn(340)
    for entry in PUZZLES:
        progress = won(progress, entry, round(entry.levels * share))
    for job in part(JOBS):
        progress = album.award(progress, job.id, [album.Star.TIDY])
    for keepsake in part(album.KEEPSAKES):
        progress = album.keep(progress, keepsake)
    for cat in part(CATS):
        progress = progress.with_wallet(progress.wallet.buy(cat.id, 0))
    progress, random = seen(progress), Random(1)
    for index, piece in enumerate(part(random.sample(list(PIECES.values()), len(PIECES)))):
        progress = give(progress, piece)
        home = read_home(progress)
        space = home.restored[index % len(home.restored)]
        if piece.kind is not Kind.PAINT and not home.find(piece, space):
            spot = Placement(piece, space).moved_to(random.randrange(9), random.randrange(5))
            progress = place(progress, home.suggest(piece, space) if home.obstacle(spot) else spot)
    return progress


def files(progress):
    return {"profile.json": json.dumps(progress.to_json())}


async def come_home(game, progress):
    """Arrives in the hub with this progress, as from a game."""
    game.autoload("App").go_home(lambda: game.autoload("Profile").update(lambda _: progress))
    await settle(game)
    await game.until(lambda: game.find("House").is_built, seconds=120)


def home(game):
    return read_home(game.autoload("Profile").progress)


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
