"""Share codes, dailies and endless levels give the levels that release 0.1 gave."""

import subprocess
import sys
from pathlib import Path

import pytest

from scripts.rules.jobs import finish
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.code import parse_code
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.unbolt import solver as unbolt_solver
from scripts.rules.wood_bolts import board, estimates, hints, settle_cache, solver
from tests.rules.released.fixture_files import GAME_NUMBERS, GENERATED, RULES, generate, golden_row

ROOT = Path(__file__).parents[3]
SAMPLES = {"unbolt": slice(0, None, 5), "wood_bolts": slice(0, 4)}
HINT_MODULES = {
    "unbolt": ["solver"],
    "wood_bolts": ["hints", "solver", "estimates", "settle_cache", "board"],
}


def golden_puzzles():
    for game, table in GENERATED.items():
        quick = list(table)[SAMPLES[game]]
        for name in table:
            yield pytest.param(game, name, marks=() if name in quick else pytest.mark.slow)


def solution_of(game, level):
    if game == "unbolt":
        return unbolt_solver.moves_for_tools(level, level.solution)
    return level.solution


@pytest.mark.parametrize(("game", "name"), list(golden_puzzles()))
def test_a_released_code_gives_its_level_and_can_be_won_at_par(game, name):
    rules = RULES[game]()
    code = parse_code(GENERATED[game][name][0])
    level = generate(rules, code)
    assert golden_row(rules, code, level) == GENERATED[game][name]
    puzzle = Puzzle(rules, level)
    for move in solution_of(game, level):
        puzzle.play(move)
    assert (puzzle.won, puzzle.cost) == (True, puzzle.par)


@pytest.mark.parametrize("game", RULES)
def test_released_dailies_and_endless_levels_keep_their_codes(game):
    for name, (code, _, _) in GENERATED[game].items():
        choice = PuzzleId.parse(name)
        assert str(choice.code(GAME_NUMBERS[game], 1)) == code
        if not name.startswith("endless"):
            record = Record(Progress(), game)
            assert str(record.code_of(choice, GAME_NUMBERS[game], RULES[game]())) == code


def retune_the_hints(patch):
    patch.setattr(hints, "HINT_BUDGET", 3000)
    patch.setattr(solver, "_RETRY_COST", 9)
    patch.setattr(solver, "_WORK_PER_POSITION", 1)
    patch.setattr(estimates, "MOVE_COST", 3)
    patch.setattr(estimates, "_CROWDING_COST", (0, 5, 30))
    patch.setattr(estimates, "_IN_THE_WAY_COST", 40)
    patch.setattr(board, "_WORK_PER_COVER", 50)
    patch.setattr(board.Board.__init__, "__defaults__", (3,))
    patch.setattr(settle_cache, "_MAX_PER_KEY", 0)
    by_tool = unbolt_solver.reach_by_tool
    patch.setattr(unbolt_solver, "reach_by_tool", lambda x: dict(reversed(by_tool(x).items())))


def searched_line(game, level):
    if game == "unbolt":
        return finish(unbolt_solver.solve(level))
    searched = board.Board(level)
    return finish(solver.solve(searched, searched.start, 20_000))


@pytest.mark.parametrize("game", RULES)
@pytest.mark.interpreted("it patches constants that are compiled in")
def test_retuned_hints_search_differently_and_the_levels_stay_the_same(game, monkeypatch):
    rules = RULES[game]()
    rows = list(GENERATED[game].values())[SAMPLES[game]]
    codes = [parse_code(row[0]) for row in rows]
    with monkeypatch.context() as patch:
        retune_the_hints(patch)
        levels = [generate(rules, code) for code in codes]
        retuned_lines = [searched_line(game, level) for level in levels]
    assert [golden_row(rules, *pair) for pair in zip(codes, levels, strict=True)] == rows
    assert retuned_lines != [searched_line(game, level) for level in levels]


@pytest.mark.parametrize("game", RULES)
@pytest.mark.interpreted("it starts another Python, which runs the source")
def test_generator_1_imports_nothing_of_the_hints(game):
    package = f"scripts.rules.{game}"
    program = f"import sys, {package}.generator_v1.levels; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-Sc", program], cwd=ROOT, text=True).split()
    assert f"{package}.generator_v1.search" in loaded
    for name in HINT_MODULES[game]:
        assert (ROOT / "scripts/rules" / game / f"{name}.py").exists()
        assert f"{package}.{name}" not in loaded
