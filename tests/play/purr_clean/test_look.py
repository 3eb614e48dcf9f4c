"""The layout, and pictures of every place and the shop in build/screenshots."""

from functools import partial

import pytest
from godot import Key, RenderingServer

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.tour import Tour
from tests.play.layout import add_notch, assert_laid_out, remove_notch
from tests.play.purr_clean.driver import (
    Driver,
    cleaning,
    cleanliness,
    go_to,
    go_to_job,
    player,
    saved,
    wipe,
)
from tests.play.shop.shopper import card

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


@pytest.mark.play(size=(800, 450))
async def test_a_short_window_shows_a_whole_vacuum_card(game):
    await game.key(Key.KEY_B)
    await game.seconds(0.5)
    await game.click("Vacuums")
    await game.seconds(0.3)
    assert game.find("Scroll").get_global_rect().encloses(card(game, "Bubbles").get_global_rect())


def draw_calls():
    return RenderingServer.get_rendering_info(
        RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
    )


async def picture(game, name):
    image = await game.screenshot(f"purr-clean-{name}")
    assert 30 < draw_calls() <= MOST_DRAW_CALLS, name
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


@pytest.mark.play(render=True, size=(640, 360), files=saved(tour=Tour(0, 2, frozenset(range(6)))))
async def test_no_frame_of_the_before_and_after_picture_takes_over_150_calls(game):
    wipe(game, set(range(grid.CELLS)) - {grid.cell_at((2, 3))})
    await game.key(Key.KEY_A, seconds=0.1)
    assert cleanliness(game) == 1
    await game.screenshot()
    await game.until(lambda: game.autoload("Overlays").is_open)
    RenderingServer.render_loop_enabled = True
    calls = []
    for _ in range(22):
        await game.frames()
        calls.append(draw_calls())
    await game.seconds(0.3)
    await game.screenshot("purr-clean-result")
    assert sum(count > 2 * min(calls) for count in calls) >= 2, calls
    assert max(calls) <= MOST_DRAW_CALLS, calls
    assert (game.profile / "pictures/dreamy_bedroom.jpg").stat().st_size > 20_000


@pytest.mark.play(render=True, size=(800, 450))
async def test_the_busiest_job_is_drawn_in_150_calls(game):
    await go_to_job(game, "thank_you")
    await game.tap("Hint")
    night, _, parade, *_ = cleaning(game).plays
    night.resume([1] * len(night.save()))
    parade.resume([parade.turns - 1, *parade.save()[1:]])
    wipe(game, range(grid.CELLS * 2 // 3))
    await game.seconds(0.5)
    await Driver(game, "touch").drive_to((0, 5.5))
    await game.until(lambda: parade.is_on)
    await game.seconds(0.4)
    await picture(game, "busiest-job")
