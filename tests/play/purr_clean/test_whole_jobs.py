"""Rooms and jobs from start to end, by nothing but input events."""

import random

import pytest
from godot import Key

from scripts.rules.purr_clean import album
from scripts.rules.purr_clean.album import Star
from tests.play.purr_clean.driver import (
    Driver,
    cleanliness,
    coins,
    follow_hints,
    go_to_job,
    progress,
)

pytestmark = pytest.mark.play(game="purr-clean", timeout=600)

SLOW_JOBS = (("pancakes", "tap"), ("sleeping_dog", "click"), ("chimney", "tap"))


@pytest.mark.parametrize(
    ("job", "device"),
    [("snow_day", "click"), *(pytest.param(*one, marks=pytest.mark.slow) for one in SLOW_JOBS)],
)
async def test_pressing_what_the_hints_mark_wins_a_job(game, job, device):
    await go_to_job(game, job)

    def is_done():
        return cleanliness(game) == 1 and not game.group("mess")

    await follow_hints(game, until=is_done, tap=getattr(game, device))
    await game.until(lambda: game.shows("Before") and game.shows("After"))
    assert album.stars(progress(game), job) >= {Star.TIDY, Star.SPOTLESS}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("job", "device"),
    [("birthday", "keyboard"), ("flour_kitten", "gamepad"), ("pillow_fight", "touch")],
)
async def test_a_job_is_steered_to_three_stars_that_pay_20_each(game, job, device):
    await go_to_job(game, job)
    await game.tap("Hint")
    driver = Driver(game, device)
    await driver.sweep(until=lambda: cleanliness(game) == 1)
    await driver.clean_room()
    await game.until(lambda: game.shows("Before") and game.shows("After"))
    assert album.stars(progress(game), job) == set(Star)
    assert coins(game) == 6 * 5 + 20 + 3 * 20


async def test_a_minute_of_random_keys_leaves_a_room_dirty(game):
    chance = random.Random(1)
    for _ in range(60):
        keys = chance.sample([Key.KEY_W, Key.KEY_A, Key.KEY_S, Key.KEY_D, Key.KEY_SPACE], 2)
        game.key_down(keys[0])
        await game.key(keys[1], seconds=1)
        game.key_up(keys[0])
    assert 0.1 < cleanliness(game) < 0.7
