"""The job board, and jobs played by input events."""

import math
from datetime import date

import pytest
from godot import JoyButton, Key, Vector3

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.jobs.board import JOBS, daily_job
from scripts.rules.purr_clean.tour import Tour
from scripts.rules.purr_clean.twists import BAG_SIZE
from tests.play.layout import assert_laid_out
from tests.play.purr_clean.driver import (
    Driver,
    arrive,
    cleaning,
    follow_hints,
    go_to_level,
    nearly_clean,
    player,
    room,
    saved,
    spot,
)

pytestmark = pytest.mark.play(game="purr-clean")


@pytest.mark.play(files=saved(tour=nearly_clean()))
async def test_the_board_opens_after_the_first_room_and_leads_there_and_back(game):
    await game.key(Key.KEY_M)
    assert not game.shows("Daily job")
    await Driver(game).collect()
    await game.tap("Job board")
    await game.seconds(0.5)
    await game.tap(game.label("Daily job"))
    await arrive(game, "Daily job")
    assert cleaning(game).job == daily_job(date.today())
    await game.key(Key.KEY_M)
    await game.seconds(0.5)
    await game.click("Back to the house")
    await arrive(game, "Living Room")
    assert game.shows("6/6")


@pytest.mark.play(files=saved(tour=Tour(room=1)))
async def test_a_job_is_chosen_with_the_pad_alone(game):
    await game.pad(JoyButton.JOY_BUTTON_LEFT_SHOULDER)
    await game.seconds(0.5)
    await game.pad(JoyButton.JOY_BUTTON_DPAD_RIGHT)
    await game.pad(JoyButton.JOY_BUTTON_A)
    await arrive(game, JOBS[1].title)
    assert game.shows(JOBS[1].story)
    assert game.shows("Boop the visitor")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "size"), [("en", (360, 640)), ("zh_CN", (640, 360))])
async def test_a_job_and_the_board_fit_a_phone(game, language, size):
    game.autoload("Settings").choose(language=language)
    await game.resize(*size)
    await game.tap(game.find("Hint"))
    await go_to_level(game, 16)
    assert_laid_out(game)
    await game.tap(game.find("Jobs"))
    await game.seconds(0.6)
    assert_laid_out(game)


async def test_with_a_full_bag_the_hint_leads_to_the_bin(game):
    await go_to_level(game, 16)
    twists = cleaning(game).twists
    twists.bag = BAG_SIZE
    await follow_hints(game, until=lambda: not twists.is_bag_full)
    assert math.dist(spot(player(game)), JOBS[9].twist.bin) < 2


async def test_a_click_drives_past_the_sleeping_dog_without_waking_him(game):
    await go_to_level(game, 15)
    await game.click(Vector3(2, 0, -1))
    await game.seconds(3)
    assert cleaning(game).body.spot == pytest.approx((2, -1), abs=0.5)
    assert game.shows("Never wake the dog (0)")


async def test_a_dark_job_has_a_lamp_until_the_lights_come_back(game):
    await go_to_level(game, 11)
    lamp, environment = player(game).get_node("Lamp"), room(game).environment
    assert lamp.visible
    assert environment.tonemap_exposure < 0.3
    for arrival in cleaning(game).twists.arrivals:
        arrival.resume(10**6)
    cleaning(game).dirt.wipe(range(grid.CELLS))
    await game.seconds(1.2)
    assert not lamp.visible
    assert environment.tonemap_exposure > 0.8


@pytest.mark.play(size=(360, 640))
async def test_a_note_does_not_shift_the_stick(game):
    await game.tap("Hint")
    await game.frames(3)
    before = game.position_of(game.find("Stick"))
    for text in ("Boo", JOBS[6].story):
        game.find("Note").say(text)
        await game.frames(3)
        assert game.position_of(game.find("Stick")) == before
