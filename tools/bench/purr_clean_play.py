"""What a frame of Purr Clean costs: in a room cleaned to the end, a busy job, and the shop."""

from importlib import import_module
from typing import Any

_BUSIEST_JOB = "thank_you"
_IN_PLAY = (
    "sweeping a room until it is spotless",
    "clicking the floor and looking round",
    "sweeping in that job",
)
_SHARE_OF_THE_JOB = 0.3


async def play(game: Any, meter: Any) -> None:
    driving = import_module("tests.play.purr_clean.driver")
    shopping = import_module("tests.play.shop.shopper")
    driver = driving.Driver(game, "gamepad")
    await game.frames()
    meter.phase = "sweeping a room until it is spotless"
    await driver.sweep(until=lambda: driving.cleanliness(game) == 1)
    await driver.clean_room()
    meter.phase = "the celebration and its picture"
    await game.seconds(4.5)
    assert game.shows("Before")
    meter.phase = "changing rooms, behind the curtain"
    await game.action("ui_accept")
    await game.seconds(1.5)
    meter.phase = "clicking the floor and looking round"
    for across in (0.2, 0.8):
        await game.click((game.size.x * across, game.size.y * 0.4))
        await game.action("look_left", seconds=1.3)
    meter.phase = "opening the busiest job"
    await driving.go_to_job(game, _BUSIEST_JOB)
    meter.phase = "sweeping in that job"
    await driver.sweep(until=lambda: driving.cleanliness(game) > _SHARE_OF_THE_JOB)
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

    playing.report("tools.bench.purr_clean_play", "purr-clean", in_play=_IN_PLAY)
