"""Simulated players. The real rules pay them, and only the time that a deed takes is a guess."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from itertools import cycle
from pathlib import Path

from scripts.app.catalogue import find_game
from scripts.rules import shop
from scripts.rules.home import saving
from scripts.rules.home.pieces import PIECES
from scripts.rules.home.prices import PRICES
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import tour, visits
from scripts.rules.purr_clean.jobs.board import JOBS, find_job
from scripts.rules.purr_clean.jobs.daily import DAILY_PREFIX
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.puzzle.puzzle_id import Mode
from scripts.rules.puzzle.record import Record
from scripts.rules.shop_catalogue import ITEMS
from scripts.rules.unbolt import level_file as unbolt_files
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.wood_bolts import level_file as wood_bolts_files
from scripts.rules.wood_bolts.rules import WoodBoltsRules

ROOT = Path(__file__).parents[3]
TOYS = ("unbolt", "wood-bolts", "purr-clean")

BETWEEN_LEVELS = 10
SECONDS_PER_BOLT = {False: 1.5, True: 5.5}  # It depends on whether there is a mechanism.
SECONDS_PER_TOOL_CHANGE = 7
SECONDS_PER_SCREW = {False: 6.5, True: 12}  # It depends on whether there is hardware.
SECONDS_PER_ROOM = {False: 60, True: 130}  # It depends on whether the room is left spotless.
SECONDS_PER_JOB = 240


@dataclass(frozen=True)
class Player:
    toys: tuple[str, ...]  # They take turns of ten minutes.
    pace: float = 1  # It multiplies every time.
    stars: tuple[int, ...] = (3, 2, 3)  # Its results repeat in this order.


@dataclass
class Career:
    """All times are in minutes."""

    purchases: list[float] = field(default_factory=list)
    minutes: dict[str, float] = field(default_factory=lambda: dict.fromkeys(TOYS, 0.0))
    coins: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TOYS, 0))

    @property
    def now(self):
        return sum(self.minutes.values())

    @property
    def waits(self):
        return [b - a for a, b in zip([0, *self.purchases], self.purchases, strict=False)]

    def rate(self, toy):
        return self.coins[toy] / self.minutes[toy]


def live(player):
    """Plays until everything is owned, and buys the cheapest thing as soon as it can."""
    career, progress, spent = Career(), Progress(), 0
    prices = all_prices()
    results, cleanings = cycle(player.stars), cleaning_plan()
    while prices:
        toy = player.toys[int(career.now // 10) % len(player.toys)]
        before = progress.wallet.coins
        if toy == "purr-clean":
            progress, seconds = clean(progress, next(cleanings), next(results))
        else:
            progress, seconds = solve(progress, find_game(toy), next(results))
        career.minutes[toy] += seconds * player.pace / 60
        career.coins[toy] += progress.wallet.coins - before
        while prices and prices[0] <= progress.wallet.coins - spent:
            spent += prices.pop(0)
            career.purchases.append(career.now)
    return career


def all_prices():
    new = Progress()
    home = saving.read_home(new)
    pieces = [saving.price(home, piece) for piece in PIECES.values()]
    items = [shop.coins_missing(new.wallet, item) for item in ITEMS.values()]
    assert set(PRICES.values()) <= set(pieces)
    return sorted(price for price in pieces + items if price)


def solve(progress, game, stars):
    record = Record(progress, game.section)
    puzzle = record.to_continue(game.levels, game.chapters)
    if puzzle.mode is Mode.CAMPAIGN:
        seconds = campaign_seconds(game.name, puzzle.number)
    else:
        seconds = generated_seconds(game.name, puzzle.code(game.code_number, 2).difficulty)
    return record.won(puzzle, stars, tariff=game.tariff), seconds


@cache
def campaign_seconds(toy, number):
    files = unbolt_files if toy == "unbolt" else wood_bolts_files
    path = ROOT / files.level_path(number).removeprefix("res://")
    return level_seconds(toy, files.read_level(path.read_bytes(), path.name))


@cache
def generated_seconds(toy, difficulty):
    rules = UnboltRules() if toy == "unbolt" else WoodBoltsRules()
    levels = [finish(rules.generate(seed, difficulty, 2)) for seed in (1, 2)]
    return sum(level_seconds(toy, level) for level in levels) / len(levels)


def level_seconds(toy, level):
    if toy == "wood-bolts":
        return BETWEEN_LEVELS + level.par * SECONDS_PER_SCREW[level.has_hardware]
    unscrewing = len(level.colors) * SECONDS_PER_BOLT[level.has_mechanism]
    return BETWEEN_LEVELS + unscrewing + level.par * SECONDS_PER_TOOL_CHANGE


def finish(job):
    while True:
        try:
            next(job)
        except StopIteration as stop:
            return stop.value


def cleaning_plan():
    """The lap, then the board, and then a daily job and a lap by turns. None is a lap's room."""
    lap = [None] * len(PLACES)
    yield from lap
    yield from JOBS
    day = date(2027, 1, 1)
    while True:
        yield find_job(f"{DAILY_PREFIX}{day}")
        yield from lap
        day += timedelta(days=1)


def clean(progress, job, stars):
    """With two stars, a job's goal is missed, and a room is left once its mess is gone."""
    progress = visits.take_job(progress, job) if job else visits.return_to_tour(progress)
    visit = visits.current_visit(progress)
    for mess in range(len(visit.job.mess)):
        progress = visits.collect(progress, visit, mess)
    if job:
        return visits.finish(progress, visit, is_goal_met=stars == 3), SECONDS_PER_JOB
    if stars == 3:
        progress = visits.finish(progress, visit, is_goal_met=False)
    return tour.advance(progress, visit.tour), SECONDS_PER_ROOM[stars == 3]
