import pytest


async def test_a_free_fall_is_too_fast_and_enter_tries_again(game):
    touchdown = await game.emitted(game.find("Rocket").touched_down)
    assert touchdown.speed > 60 and game.shows("Too fast")
    await game.action("ui_accept")
    assert game.shows("Pebble")


async def test_braking_lands_and_is_saved(game):
    rocket = game.find("Rocket")
    touchdowns = game.watch(rocket.touched_down)
    while not touchdowns:
        await (game.action("ui_up", seconds=0.1) if rocket.velocity.y > 50 else game.frames())
    assert game.shows("Landed") and (game.profile / "save.json").exists()
    await game.action("ui_accept")
    assert game.shows("Rust")


@pytest.mark.play(files={"save.json": '{"landings": 2}'})
async def test_the_game_goes_on_from_its_save(game):
    assert game.shows("Frost")
    await game.until(lambda: game.shows("missed the pad"))
