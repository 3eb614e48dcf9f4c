"""Builds levels in the maker with real input."""

import pytest
from godot import Button, Vector3

from tests.play.player import settle

PHONE = (360, 640)


def in_maker(name="wood-bolts", size=PHONE, **options):
    return pytest.mark.play(arguments=["--game", name, "--make"], size=size, **options)


def maker(game):
    return game.find("Maker")


def draft(game):
    return maker(game).draft


def spot(game, x, y):
    """The screen's position of a point on Wood Bolts' board."""
    return game.position_of(game.find("Workpiece").to_global(Vector3(x, y, 0)))


async def proved(game):
    await game.frames(2)
    await game.until(lambda: not game.find("Prover").is_busy, seconds=120)


async def tap_at(game, *points):
    for point in points:
        await game.tap(spot(game, *point))
        await game.frames(2)
    await proved(game)


async def lay(game, start, end):
    await game.drag(spot(game, *start), spot(game, *end), touch=True)
    await proved(game)


async def press(game, *texts):
    """Taps buttons, and turns the page of tools if that is needed."""
    for text in map(game.root.tr, texts):
        shown = {game.root.tr(one.text or one.tooltip_text) for one in game.visible(Button)}
        if text not in shown:
            await game.tap(game.root.tr("More"))
            await game.frames(2)
        await game.tap(text)
        await settle(game)
