"""Version 2 of the generator, which is frozen once it is released."""

import subprocess
import sys
from datetime import date
from itertools import pairwise
from statistics import mean

import pytest

from scripts.rules.jobs import finish
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator import DIFFICULTIES, generate
from scripts.rules.wood_bolts.generator_v2.errands import ERRANDS, place
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.level_file import read_level, write_level
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from tests.rules.wood_bolts.workbench import wins
from tools.levels.wood_bolts.campaign import PROJECT
from tools.levels.wood_bolts.pars import best_length
from tools.levels.wood_bolts.shortest import find_shortest

LAST_STEP = 7 << 22


@pytest.fixture(scope="module")
def levels():
    """Six seeds of each difficulty, and then of the last one's last step."""
    rows = [*((0, n) for n in range(DIFFICULTIES)), (LAST_STEP, DIFFICULTIES - 1)]
    return [[finish(generate(first + seed, n, 2)) for seed in range(6)] for first, n in rows]


def test_it_makes_the_dailies_from_february_2027_on():
    days = date(2027, 1, 31), date(2027, 2, 1)
    assert [WoodBoltsRules().daily_generator(day) for day in days] == [1, 2]


@pytest.mark.interpreted("it starts another Python, which runs the source")
def test_it_imports_nothing_of_the_hints():
    package = "scripts.rules.wood_bolts"
    program = f"import sys, {package}.generator_v2.levels; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-Sc", program], cwd=PROJECT, text=True)
    assert f"{package}.generator_v2.rehearsal" in loaded.split()
    for name in ("hints", "solver", "estimates", "settle_cache", "board"):
        assert f"{package}.{name}" not in loaded.split()


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("number", range(len(ERRANDS)))
def test_an_errand_can_be_done_either_way_round(number, mirrored):
    errand = place(ERRANDS[number], 1, 3, ["red", "blue"], mirrored=mirrored)
    named = [cell for step in errand.steps for cell in step if cell]
    holes = tuple(dict.fromkeys([*errand.screws, (20, 0), *named, (21, 0), (22, 0), (23, 0)]))
    level = Level("Errand", 8, 8, holes, tuple(range(len(errand.screws) + 1)), errand.pieces)
    shortest = find_shortest(Board(level), 100_000)[0]
    # A marble's ramp takes one more move to drop.
    assert len(shortest) == len(errand.steps) + (errand.kind == "marble")


@pytest.mark.slow
def test_every_level_is_a_valid_file_whose_solution_wins(levels):
    for level in (level for row in levels for level in row):
        assert read_level(write_level(level).encode(), "endless") == level
        assert wins(Board(level), level.solution)


@pytest.mark.slow
def test_levels_get_longer_and_have_hardware_of_all_kinds_from_difficulty_2_on(levels):
    pars = [mean(level.par for level in row) for row in levels]
    assert all(easier < harder for easier, harder in pairwise(pars[::2]))
    assert [{level.has_hardware for level in row} for row in levels] == [{False}] * 2 + [{True}] * 7
    pieces = [piece for row in levels[2:6] for level in row for piece in level.planks]
    for kind in ("is_plate", "is_marble", "iron", "spring"):
        assert any(getattr(piece, kind) for piece in pieces)


@pytest.mark.slow
def test_par_is_within_a_tenth_of_the_best_that_a_search_finds(levels):
    for level in (level for row in levels for level in row[:2]):
        best, _ = best_length(level, 30_000)
        assert level.par <= 1.1 * best
