from datetime import date, timedelta

import pytest

from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album, visits
from scripts.rules.purr_clean.album import Star
from scripts.rules.purr_clean.jobs.board import JOBS, find_job
from scripts.rules.purr_clean.jobs.daily import daily_job
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.twists.waves import Waves
from scripts.rules.purr_clean.visits import current_visit


def tidied(progress):
    visit = current_visit(progress)
    for mess in range(len(visit.job.mess)):
        progress = visits.collect(progress, visit, mess)
    return progress


def finished(progress, is_goal_met):
    progress = tidied(progress)
    return visits.finish(progress, current_visit(progress), is_goal_met)


def test_levels_7_to_30_are_24_different_jobs():
    jobs = [current_visit(visits.go_to_level(Progress(), level)).job for level in range(7, 31)]
    assert jobs == list(JOBS)
    for part in ("id", "title", "story", "props", "stains", "twists"):
        assert len({getattr(job, part) for job in jobs}) == 24
    assert len({job.place for job in jobs} - {place.id for place in PLACES}) == 3
    with pytest.raises(ValueError, match="from 1 to 30"):
        visits.go_to_level(Progress(), 31)


def test_no_two_jobs_have_the_same_twists_and_few_have_waves():
    kinds = [frozenset(type(twist) for twist in job.twists) for job in JOBS]
    assert len(set(kinds)) == 24
    assert len(frozenset().union(*kinds)) == 18
    assert sum(Waves in one for one in kinds) <= 4


def test_the_board_opens_after_the_first_room_and_each_tidy_job_opens_another():
    assert not album.is_board_open(Progress())
    progress = tidied(Progress())
    assert album.is_board_open(progress)
    assert album.open_job_count(progress) == 3
    assert album.open_job_count(tidied(visits.take_job(progress, JOBS[1]))) == 4


def test_each_star_pays_once_and_a_spotless_floor_once_a_visit():
    progress = finished(visits.take_job(Progress(), JOBS[0]), is_goal_met=False)
    assert album.stars(progress, JOBS[0].id) == {Star.TIDY, Star.SPOTLESS}
    assert progress.wallet.coins == 30 + 20 + 2 * visits.COINS_PER_STAR
    assert finished(progress, is_goal_met=True) == progress
    progress = finished(visits.take_job(progress, JOBS[0]), is_goal_met=True)
    assert album.stars(progress, JOBS[0].id) == set(Star)
    assert progress.wallet.coins == 2 * (30 + 20) + 3 * visits.COINS_PER_STAR


def test_half_done_floors_wait_while_another_job_is_played():
    progress = Progress()
    for level in (1, 7, 8):
        progress = visits.go_to_level(progress, level)
        progress = visits.collect(progress, current_visit(progress), 2)
        progress = visits.save_floor(progress, current_visit(progress), {"level": level})
    job = current_visit(visits.take_job(progress, JOBS[0]))
    room = current_visit(visits.return_to_tour(progress))
    assert (job.floor, job.cleaned) == ({"level": 7}, {2})
    assert (room.floor, room.cleaned) == ({"level": 1}, {2})


def test_a_move_from_a_visit_that_is_over_does_nothing():
    seen = current_visit(Progress())
    progress = visits.go_to_level(visits.save_floor(Progress(), seen, {"old": 1}), 2)
    assert current_visit(progress).floor is None
    assert visits.save_floor(progress, seen, {}) == visits.collect(progress, seen, 0) == progress


def test_each_day_has_a_job_of_its_own_that_its_id_finds_again():
    days = [date(2028, 2, 20) + timedelta(days) for days in range(30)]
    jobs = [daily_job(day) for day in days]
    assert len({job.stains for job in jobs}) == len({job.props for job in jobs}) == 30
    assert len({(job.place, *map(type, job.twists)) for job in jobs}) == 30
    assert all(find_job(daily_job(day).id) == daily_job(day) for day in days)
    assert find_job("daily-2027-02-30") is None


@pytest.mark.parametrize("junk", [None, 7, "x", [[]], {"number": "x", "cleaned": 3}])
def test_damaged_entries_read_as_nothing_done(junk):
    progress = Progress(
        sections={
            "purr_clean_visits": {"current": "birthday", "birthday": junk, "tour": junk},
            "purr_clean_album": {"keepsakes": junk, "stars_birthday": junk},
        }
    )
    assert current_visit(progress) == visits.Visit(JOBS[0], 0)
    assert (album.keepsakes(progress), album.stars(progress, "birthday")) == ([], set())
