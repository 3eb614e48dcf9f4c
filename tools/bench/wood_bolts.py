"""Wood Bolts' physics, hints and generator, in CPU time."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from time import thread_time
from typing import TypeVar

from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator import DIFFICULTIES, GENERATORS, generate
from scripts.rules.wood_bolts.hints import HintFinder
from scripts.rules.wood_bolts.level import MAX_COLUMNS, Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.shape import Cell
from scripts.rules.wood_bolts.solver import Unsolved
from scripts.rules.wood_bolts.state import hole_set
from tools.bench.support.report import percentile, print_table, spread
from tools.levels.wood_bolts.campaign import NUMBERS, campaign_level
from tools.levels.wood_bolts.players import greedy_player, wander

T = TypeVar("T")

_GAMES = 20
_SEEDS = 6
_FIRST_SEED = 1000  # The baker tried the low seeds.


def main() -> None:
    _physics()
    _hints()
    for version in GENERATORS:
        _generator(version)


def _physics() -> None:
    level = max(map(campaign_level, NUMBERS), key=lambda level: len(level.planks))
    rows = []
    for name, motions in (
        (f"Moves in play, {len(level.planks)} planks", _played(level)),
        (f"All {len(level.planks)} planks let go at once", [_collapse(level)]),
        (f"All {10 * len(level.planks)} of ten such boards", [_collapse(_side_by_side(level, 10))]),
    ):
        times = [step for motion in motions for step in _sliced(None for _ in motion)[1]]
        rows.append((name, percentile(times, 50), percentile(times, 99), max(times)))
    title = f"One physics step on the largest level, {level.name}, in ms (target: 0.3 in play)"
    print_table(title, ("Scene", "Median", "p99", "Worst"), rows)


def _hints() -> None:
    rows, everything = [], []
    for moves in range(6):
        answers = []
        for number in NUMBERS:
            level = campaign_level(number)
            state = wander(Board(level), moves, Prng(_FIRST_SEED * (moves + 1) + number))
            answers.append(_sliced(HintFinder(Board(level)).advise(state)))
        rows.append(_hint_row(str(moves), answers))
        everything += answers if moves else []
    rows.append(_hint_row("1 to 5", everything))
    header = ("Random moves", "Move", "Proof", "Unsure", "Median", "p95", "Longest slice")
    title = "A first hint on each level, in ms (targets: 40 at p95; at most 20% unsure)"
    print_table(title, header, rows)


def _hint_row(name: str, answers: list[tuple[T, list[float]]]) -> tuple[object, ...]:
    proofs = sum(advice == Unsolved(exhausted=True) for advice, _ in answers)
    unsure = sum(advice == Unsolved(exhausted=False) for advice, _ in answers)
    shares = [f"{n / len(answers):.0%}" for n in (len(answers) - proofs - unsure, proofs, unsure)]
    median, p95, _ = spread([sum(slices) for _, slices in answers])
    return name, *shares, median, p95, max(max(slices) for _, slices in answers)


def _generator(version: int) -> None:
    rows, everything = [], []
    for difficulty in range(DIFFICULTIES):
        seeds = range(_FIRST_SEED, _FIRST_SEED + _SEEDS)
        runs = [_sliced(generate(seed, difficulty, version)) for seed in seeds]
        rows.append(_generator_row(str(difficulty), runs))
        everything += runs
    rows.append(_generator_row("All", everything))
    header = ("Difficulty", "Median par", "Median", "p95", "Longest slice")
    print_table(f"Generator {version}, in ms a level (target: 100 at p95)", header, rows)


def _generator_row(name: str, runs: list[tuple[Level, list[float]]]) -> tuple[object, ...]:
    median, p95, _ = spread([sum(slices) for _, slices in runs])
    par = percentile([level.par for level, _ in runs], 50)
    return name, par, median, p95, max(max(slices) for _, slices in runs)


def _sliced(job: Generator[None, None, T]) -> tuple[T, list[float]]:
    """A job's result, and the milliseconds of each of its slices."""
    slices: list[float] = []
    while True:
        start = thread_time()
        try:
            next(job)
        except StopIteration as done:
            return done.value, slices or [(thread_time() - start) * 1000]
        slices.append((thread_time() - start) * 1000)


def _played(level: Level) -> Iterator[Motion]:
    board = Board(level)
    for seed in range(_GAMES):
        state, random = board.start, Prng(seed)
        for stored in level.solution:
            move = greedy_player(board, state, random) if seed else stored
            if move is None or state.won:
                break
            yield board.motion(state, move)
            state = board.after(state, move)


def _collapse(level: Level) -> Motion:
    """What no move can do: every plank loses its screws, and falls among the spare holes' pegs."""
    start = Board(level).start
    poses = [pose and pose._replace(pins=0) for pose in start.planks]
    bored = {cell for plank in level.planks for cell in plank.holes}
    open_holes = Board(level).open_holes(start)
    pegs = hole_set(hole for hole in open_holes if level.holes[hole] not in bored)
    worlds = []
    for number in sorted({plank.layer for plank in level.planks}):
        layer = [index for index, plank in enumerate(level.planks) if plank.layer == number]
        worlds.append(World(level, poses, pegs, layer, layer))
    return Motion(start, worlds)


def _side_by_side(level: Level, copies: int) -> Level:
    def shifted(cells: tuple[Cell, ...], copy: int) -> tuple[Cell, ...]:
        return tuple((x + copy * MAX_COLUMNS, y) for x, y in cells)

    every = range(copies)
    return replace(
        level,
        holes=tuple(cell for copy in every for cell in shifted(level.holes, copy)),
        screws=tuple(screw + copy * len(level.holes) for copy in every for screw in level.screws),
        planks=tuple(
            replace(plank, points=shifted(plank.points, copy), holes=shifted(plank.holes, copy))
            for copy in every
            for plank in level.planks
        ),
    )


if __name__ == "__main__":
    main()
