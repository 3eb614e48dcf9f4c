"""What a frame of Purr Clean costs, over a whole lap, a job and a visit to the shop."""

from importlib import import_module
from typing import Any

from scripts.rules.purr_clean.places import PLACES

_BUSY_JOB = 21


async def play(game: Any, meter: Any) -> None:
    driving = import_module("tests.play.purr_clean.driver")
    shopping = import_module("tests.play.shop.shopper")
    for place in PLACES:
        meter.phase = None
        driver = driving.Driver(game, "gamepad")
        await game.frames()
        meter.phase = f"cleaning the {place.name}"
        await game.action("hint")
        await game.seconds(1)
        await driver.clean_room()
        await game.seconds(2)
        meter.phase = "clicking the floor and looking round"
        for across in (0.2, 0.8):
            await game.click((game.size.x * across, game.size.y * 0.4))
            await game.action("look_left", seconds=1.3)
        meter.phase = "changing rooms, behind the curtain"
        await game.action("next_room")
        await game.seconds(1.5)
    meter.phase = None
    await driving.go_to_level(game, _BUSY_JOB)
    meter.phase = "sweeping in a job"
    for _ in range(4):
        for action in ("move_left", "move_forward", "move_right", "move_back", "hint"):
            await game.action(action, seconds=1.2)
    meter.phase = None
    shop = game.button("Shop")
    await game.frames()
    for _ in range(2):
        meter.phase = "opening the shop"
        await game.click(shop)
        await game.seconds(0.5)
        for tab, item in (("Vacuums", "Minty"), ("Cats", "Pudding")):
            meter.phase = None
            target = game.find(tab)
            await game.frames()
            meter.phase = "shopping"
            await game.click(target)
            await game.seconds(2)
            meter.phase = None
            target = shopping.button(game, item)
            await game.frames()
            meter.phase = "shopping"
            await game.click(target)
            await game.seconds(2)
        await game.action("shop")


if __name__ == "__main__":
    from tools.bench.support import playing

    playing.report("tools.bench.purr_clean_play", "purr-clean")
