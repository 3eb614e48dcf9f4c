"""The layout, and pictures of every place and the shop in build/screenshots."""

from functools import partial

import pytest
from godot import Key, RenderingServer

from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.tour import Tour
from tests.play.layout import add_notch, assert_laid_out, remove_notch
from tests.play.purr_clean.driver import go_to, player, saved

pytestmark = pytest.mark.play(game="purr-clean")

MOST_DRAW_CALLS = 150


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (1280, 720), (2560, 1080)])
@pytest.mark.play(files=saved(1360))
async def test_the_fullest_hud_and_the_shop_fit(game, size, language):
    game.autoload("Settings").choose(language=language)
    await game.resize(*size)
    await add_notch(game)
    try:
        for tour in (Tour(0, 5), Tour(0, 4, frozenset(range(6))), Tour(0, 5, frozenset(range(8)))):
            await go_to(game, tour)
            await game.seconds(3.5)
            for use in (partial(game.key, Key.KEY_F7), partial(game.tap, player(game))):
                await use()
                await game.frames(3)
                assert_laid_out(game)
        await game.tap(game.find("Shop"))
        for tab in ("Cats", "Vacuums"):
            await game.seconds(0.5)
            await game.tap(game.find(tab))
            await game.seconds(0.5)
            assert_laid_out(game)
    finally:
        remove_notch(game)


async def picture(game, name):
    image = await game.screenshot(f"purr-clean-{name}")
    calls = RenderingServer.get_rendering_info(
        RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
    )
    assert 30 < calls <= MOST_DRAW_CALLS, name
    image.resize(32, 32)
    pixels = [image.get_pixel(x, y) for x in range(32) for y in range(32)]
    assert len({pixel.to_rgba32() for pixel in pixels}) > 150, f"{name} looks empty"
    assert min(pixel.v for pixel in pixels) > 0.15, f"{name} has a black hole"


@pytest.mark.play(render=True, files=saved(70), timeout=600)
@pytest.mark.parametrize(("shape", "size"), [("wide", (1152, 648)), ("tall", (390, 844))])
async def test_every_place_and_the_shop_are_drawn_in_150_calls(game, shape, size):
    await game.resize(*size)
    await (game.tap if shape == "tall" else game.click)(game.find("Hint"))
    for index, place in enumerate(PLACES):
        await go_to(game, Tour(room=index))
        await picture(game, f"{place.id}-{shape}")
    await game.click("🛍️ Shop")
    for tab in ("Cats", "Vacuums"):
        await game.seconds(0.5)
        await game.click(tab)
        await game.seconds(2)
        await picture(game, f"{tab.lower()}-{shape}")
