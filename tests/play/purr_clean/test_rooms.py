"""Each room's scene and each job, surveyed in the engine and played by the bot."""

import math
from datetime import date, timedelta

import pytest
from godot import PackedScene, ResourceLoader, load

from scripts.purr_clean.puppet import scene_of
from scripts.rules.handling import handling_of
from scripts.rules.prng import Prng
from scripts.rules.purr_clean.album import KEEPSAKES
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import PICKUP_RANGE
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.jobs.daily import daily_job
from scripts.rules.purr_clean.room_dirt import ROOMS
from scripts.rules.purr_clean.scatter import scatter
from scripts.rules.purr_clean.tour import Tour
from scripts.rules.purr_clean.visits import Visit
from tests.rules.purr_clean.bot import Bot

pytestmark = pytest.mark.play(game="purr-clean", scene="")

SHARED = ("Sofa", "CoffeeTable", "chair", "Lamp", "Plant", "TvCabinet")
FURNITURE = {
    "living_room": SHARED,
    "sunny_kitchen": (*SHARED, "KitchenIsland", "Chair"),
    "dreamy_bedroom": (*SHARED, "DoubleBed", "BedsideLamp"),
    "craft_room": (*SHARED, "CraftTable", "Chair"),
    "cozy_attic": (*SHARED, "Shelf"),
    "supermarket": ("AisleShelf", "GroceryShelf"),
}
ONE_JOB_PER_PLACE = list({job.place: job for job in (*JOBS, *ROOMS)}.values())


def job_id(job):
    return job.id


def begin(game, job):
    """The job's room, and its cleaning with the free cat and vacuum."""
    room = load(f"res://scenes/purr_clean/rooms/{job.place}.tscn", PackedScene).instantiate()
    game.root.add_child(room)
    room.set_stage(job.props)
    return room, Cleaning(job, room.layout(), handling_of("bubbles", "mochi"))


def played_by_bot(cleaning):
    bot = Bot(cleaning, Visit(cleaning.job, 0).mess_spots(cleaning.open_floor))
    bot.finish()
    assert cleaning.cleanliness == 1
    return bot


@pytest.mark.parametrize("job", ROOMS, ids=job_id)
async def test_a_room_has_its_furniture_and_its_mess_can_be_driven_to(game, job):
    room, cleaning = begin(game, job)
    names = " ".join(piece.name for piece in room.furniture.get_children())
    assert all(wanted in names for wanted in FURNITURE.get(job.id, ()))
    plan = cleaning.open_floor
    for lap in range(25):
        mess = scatter(plan, Tour(lap, ROOMS.index(job)))
        assert set(mess) <= set(plan.spots())
        assert min(math.dist(spot, plan.start) for spot in mess) > PICKUP_RANGE + 1
    for spot in mess:
        Bot(cleaning).drive_to(spot)
        assert math.dist(cleaning.body.spot, spot) < 0.2


@pytest.mark.slow
@pytest.mark.parametrize("job", ONE_JOB_PER_PLACE, ids=lambda job: job.place)
async def test_a_place_has_a_surprise_and_three_keepsakes_within_reach(game, job):
    room, cleaning = begin(game, job)
    layout = cleaning.terrain.layout
    assert any(block.is_ramp for block in layout.blocks)
    assert layout.pushables
    assert room.surprise().get_node("Animations").has_animation("surprise")
    plan = cleaning.terrain.plan
    assert min(layout.surprise.measure(*spot)[0] for spot in plan.spots()) < 1.5
    assert len({place.keepsake for place in layout.hiding_places} & KEEPSAKES.keys()) == 3
    assert any(place.height > 0.4 for place in layout.hiding_places)
    for place in layout.hiding_places:
        Bot(cleaning).drive_to(place.spot)
        cleaning.body.ask_for_hop()
        for _ in range(60):
            x, z = place.spot[0] - cleaning.body.spot[0], place.spot[1] - cleaning.body.spot[1]
            length = max(math.hypot(x, z), 1)
            cleaning.step((x / length, z / length))
    assert not cleaning.discoveries.hidden


@pytest.mark.slow
@pytest.mark.parametrize("job", ROOMS, ids=job_id)
async def test_a_minute_of_random_driving_does_not_finish_a_room_but_the_bot_does(game, job):
    _, cleaning = begin(game, job)
    prng = Prng(1)
    for _ in range(60):
        angle = prng.uniform(0, math.tau)
        for _ in range(60):
            cleaning.step((math.cos(angle), math.sin(angle)))
    assert 0.1 < cleaning.cleanliness < 0.75
    played_by_bot(cleaning)


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS, ids=job_id)
async def test_the_bot_wins_three_stars_in_three_to_six_minutes(game, job):
    _, cleaning = begin(game, job)
    assert 180 <= played_by_bot(cleaning).seconds <= 360
    assert cleaning.is_goal_met, cleaning.tally.counts[job.goal.measure]
    for figure in (figure for play in cleaning.plays for figure in play.figures):
        assert ResourceLoader.exists(scene_of(figure.look)), figure.look


@pytest.mark.slow
@pytest.mark.parametrize("days", range(9))
async def test_the_bot_finishes_the_daily_job(game, days):
    _, cleaning = begin(game, daily_job(date(2027, 1, 1) + timedelta(days)))
    assert 120 <= played_by_bot(cleaning).seconds <= 360
