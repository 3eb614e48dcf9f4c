"""The job board, and jobs played by input events."""

import math
from datetime import date
from functools import partial

import pytest
from godot import JoyButton, Key, Vector3

from scripts.rules.purr_clean import album, grid, visits
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.jobs.daily import daily_job
from scripts.rules.purr_clean.tour import Tour
from scripts.rules.purr_clean.twists.supplies import BAG_SIZE
from tests.play.layout import assert_laid_out
from tests.play.player import settle
from tests.play.purr_clean.driver import (
    Driver,
    arrive,
    cleaning,
    follow_hints,
    go_to_job,
    go_to_level,
    nearly_clean,
    player,
    room,
    saved,
    spot,
    wipe,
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
    await game.click("Back to the rooms")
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
    assert game.shows("Bump into things at most")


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
    await go_to_job(game, "glitter")
    bag = cleaning(game).plays[0]
    bag.resume([BAG_SIZE])
    await follow_hints(game, until=lambda: not bag.stops_brush)
    assert math.dist(spot(player(game)), cleaning(game).job.twists[0].bin) < 2.3


async def test_a_click_drives_past_the_sleeping_dog_without_waking_him(game):
    await go_to_job(game, "sleeping_dog")
    await game.click(Vector3(2, 0, -1))
    await game.seconds(3)
    assert cleaning(game).body.spot == pytest.approx((2, -1), abs=0.5)
    assert game.shows("Never wake the dog (0)")


async def test_a_dark_job_has_a_lamp_until_the_lights_come_back(game):
    await go_to_job(game, "blackout")
    lamp, environment = player(game).get_node("Lamp"), room(game).environment
    assert lamp.visible
    assert environment.ambient_light_sky_contribution == 0
    chase = cleaning(game).plays[1]
    chase.resume([chase.turns, *chase.save()[1:]])
    cleaning(game).dirt.wipe_all()
    await game.seconds(1.2)
    assert not lamp.visible
    assert environment.ambient_light_sky_contribution == 1


async def test_the_night_stays_behind_when_a_dark_job_is_left(game):
    day = room(game).environment.background_color
    await go_to_job(game, "movie_night")
    assert room(game).environment.background_color != day
    await go_to_level(game, 1)
    assert room(game).environment.background_color == day


@pytest.mark.parametrize(
    ("job", "device"),
    [("birthday", "keyboard"), ("flour_kitten", "gamepad"), ("bath_day", "touch")],
)
async def test_a_chore_is_pointed_out_unasked_and_can_be_driven_by_hand(game, job, device):
    await go_to_job(game, job)
    await game.tap("Hint")
    wipe(game, range(grid.CELLS // 4))
    (chore,) = cleaning(game).plays
    driver = Driver(game, device)
    await driver.drive_to((0, 4.5))
    await game.until(lambda: game.shows(f"(1/{chore.turns})"))
    for _ in range(200):
        if not chore.is_on:
            break
        (marker,) = game.group("hinted")
        await driver.head_for(spot(marker), seconds=0.2, share=0.6 if job == "bath_day" else 1)
        if job == "birthday" and math.dist(spot(marker), spot(player(game))) < 1.5:
            await game.key(Key.KEY_SPACE)
    assert not chore.is_on


async def test_a_second_choice_during_the_curtain_is_the_room_that_opens(game):
    game.autoload("Profile").update(partial(visits.go_to_level, level=7))
    await game.frames(3)
    await go_to_level(game, 8)
    assert cleaning(game).job is JOBS[1]


@pytest.mark.play(size=(360, 640))
async def test_a_phone_has_one_row_of_buttons_at_the_top_and_a_thin_meter(game):
    await game.frames(3)
    tops = {game.find(name).global_position.y for name in ("Title", "Wallet", "Shop", "Pause")}
    assert len(tops) == 1
    assert game.find("Meter").size.y < 24


@pytest.mark.play(size=(360, 640))
async def test_a_note_does_not_shift_the_stick(game):
    await game.tap("Hint")
    await game.frames(3)
    before = game.position_of(game.find("Stick"))
    for text in ("Boo", JOBS[6].story):
        game.find("Note").say(text)
        await game.frames(3)
        assert game.position_of(game.find("Stick")) == before


@pytest.mark.play(game="purr-clean")
async def test_a_keepsake_that_is_found_while_the_curtain_closes_is_not_hidden_again(game):
    profile = game.autoload("Profile")
    first, *others = cleaning(game).discoveries.hidden
    profile.update(lambda progress: visits.go_to_level(progress, 7))
    await game.until(lambda: game.find("Backstage")._built is not None)
    profile.update(lambda progress: album.keep(progress, first.keepsake))
    await settle(game)
    assert cleaning(game).discoveries.hidden == others
    assert len(game.group("keepsakes")) == len(others)
