"""A visitor's wish counts what the player does, no more and no less."""

from datetime import date

from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import visits
from scripts.rules.purr_clean.collection import collect
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.jobs.daily import daily_job
from scripts.rules.puzzle.collection import collect_puzzle
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record


def wins(progress):
    return collect_puzzle(Record(progress, "game"), "Game", 40, ()).deeds["wins"]


def test_an_endless_level_with_a_head_start_is_one_win():
    progress = Record(Progress(), "game").won(PuzzleId(Mode.ENDLESS, 6), 3)
    assert wins(progress) == 1
    assert wins(Record(progress, "game").won(PuzzleId(Mode.ENDLESS, 7), 3)) == 2


def test_a_save_without_a_count_goes_on_from_its_highest_endless_level():
    progress = Progress().with_section("game", {"endless": 12})
    assert wins(progress) == 12
    assert wins(Record(progress, "game").won(PuzzleId(Mode.ENDLESS, 13), 3)) == 13


def test_a_daily_job_and_a_job_done_again_each_count_as_a_room():
    progress = Progress()
    days = [daily_job(date(2027, 1, day)) for day in (1, 2)]
    for done, job in enumerate((JOBS[0], days[0], JOBS[0], days[1]), 1):
        progress = visits.take_job(progress, job)
        visit = visits.current_visit(progress)
        for mess in range(len(job.mess)):
            progress = visits.collect(progress, visit, mess)
        progress = visits.finish(progress, visit, is_goal_met=False)
        assert collect(progress).deeds["rooms"] == done
