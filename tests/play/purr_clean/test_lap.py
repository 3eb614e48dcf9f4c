"""Whole rooms and laps, played by input events alone."""

import pytest
from godot import JoyButton, Key, Node

from scripts.rules.purr_clean.tour import Tour
from tests.play.purr_clean.driver import (
    Driver,
    arrive,
    coins,
    nearest_mess,
    nearly_clean,
    player,
    saved,
    spot,
    tour,
)
from tests.play.shop.shopper import buy, riding

pytestmark = pytest.mark.play(game="purr-clean")

HOME = ("Living Room", "Sunny Kitchen", "Dreamy Bedroom", "Craft Room", "Cozy Attic")


async def everything_is_there(game, spots):
    assert game.shows("🐾 Cozy Purr Clean • Living Room")
    assert game.shows("1/6")
    assert (coins(game), tour(game).lap) == (105, 1)
    assert riding(game) == ["pudding", "minty"]
    assert sorted(list(spot(mess)) for mess in game.group("mess")) == spots


@pytest.mark.play(timeout=400)
async def test_a_lap_pays_190_and_all_is_there_after_a_restart(game):
    first_lap = {spot(mess) for mess in game.group("mess")}
    for number, name in enumerate(HOME, 1):
        await arrive(game, name)
        assert game.shows(f"Room {number} is ready — find every little mess!")
        assert len(game.group("mess")) == 6
        assert not game.shows("Next room ➜")
        await Driver(game).clean_room()
        assert coins(game) == 30 * number
        await game.click("Next room ➜")
    await arrive(game, "Purrmart Supermarket")
    assert game.shows("Welcome to Purrmart Supermarket")
    assert len(game.group("mess")) == 8
    await Driver(game).clean_room()
    assert "190" in game.texts()
    await game.click("Back home")
    await arrive(game, "Living Room")
    assert {spot(mess) for mess in game.group("mess")} != first_lap

    await game.click("🛍️ Shop")
    await buy(game, "Pudding")
    await game.click("Vacuums")
    await buy(game, "Minty")
    await game.click("Close")
    await Driver(game).collect()
    await game.restart(everything_is_there, spots=sorted(map(spot, game.group("mess"))))


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "touch"])
async def test_a_room_is_finished_with_one_device_alone(game, device):
    if device == "touch":
        await game.tap("Hint")
        await game.frames(2)
    await Driver(game, device).clean_room()
    if device == "keyboard":
        await game.key(Key.KEY_N)
    elif device == "gamepad":
        await game.pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER)
    else:
        await game.tap("Next room ➜")
    await arrive(game, "Sunny Kitchen")
    assert coins(game) == 30


@pytest.mark.play(files=saved(tour=Tour(room=5)))
async def test_the_supermarket_is_finished_with_the_mouse_alone(game):
    view = game.root.get_visible_rect().grow_individual(-20, -70, -20, -70)
    camera = game.root.get_camera_3d()
    for _ in range(150):
        if not (left := len(game.group("mess"))):
            break
        mess = nearest_mess(game)
        if camera.is_position_behind(mess.position) or not view.has_point(game.position_of(mess)):
            away = (mess.position - player(game).position).dot(camera.basis.x)
            await game.drag((560, 250), (560 + (110 if away > 0 else -110), 250))
        else:
            await game.click(mess)
            await game.until(lambda left=left: len(game.group("mess")) < left)
            await game.seconds(0.5)
    assert game.shows("Click the floor to drive")
    await game.click("Back home")
    await arrive(game, "Living Room")
    assert coins(game) == 40


@pytest.mark.play(files=saved(tour=nearly_clean()))
async def test_a_double_click_on_next_room_goes_one_room_on(game):
    await game.key(Key.KEY_N)
    assert tour(game).room == 0
    await Driver(game).clean_room()
    await game.seconds(2)
    assert game.shows("The mess is gone! Now make the floor shine.")
    await game.double_click("Next room ➜")
    await game.key(Key.KEY_N)
    await game.seconds(2)
    assert tour(game) == Tour(room=1)
    assert len(game.group("mess")) == 6


async def is_in_the_supermarket(game):
    assert game.shows("🐾 Cozy Purr Clean • Purrmart Supermarket")
    assert (len(game.group("mess")), coins(game)) == (8, 15)


@pytest.mark.play(files=saved(15))
async def test_level_6_is_the_supermarket(game):
    await game.restart(is_in_the_supermarket, play={"level": 6})


async def has_pudding(game):
    assert (riding(game)[0], coins(game)) == ("pudding", 5)


@pytest.mark.play(files=saved(35))
async def test_a_purchase_outlives_a_pause_and_a_kill(game):
    await game.click("🛍️ Shop")
    await buy(game, "Pudding")
    await game.notify(Node.NOTIFICATION_APPLICATION_PAUSED)
    await game.restart(has_pudding, kill=True)


@pytest.mark.play(files=saved(40, Tour(room=99)))
async def test_a_damaged_room_starts_over_with_a_notice_and_the_coins(game):
    await game.until(lambda: game.shows("Your saved room was damaged"))
    await Driver(game).collect()
    assert (coins(game), tour(game).room) == (45, 0)


@pytest.mark.play(game="purr-clean", files=saved(25, nearly_clean()))
async def test_a_half_cleaned_first_room_is_named_on_return(game):
    assert game.shows("🐾 Cozy Purr Clean • Living Room")
    assert game.shows("5/6")
