"""How the cost of a long history and of a large save grows. Linear is a ratio of 10."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from statistics import median

from scripts.rules import json_file
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from tools.bench.support.report import cpu_milliseconds, print_table
from tools.levels.wood_bolts.campaign import campaign_level

_ROUNDS = 15
_Work = dict[str, Callable[[], object]]


def _history(steps: int) -> _Work:
    rules, level = WoodBoltsRules(), campaign_level(60)
    puzzle, move = Puzzle(rules, level), level.solution[0]
    puzzle.play(move)
    for _ in range(steps - 1):
        puzzle.record(move, puzzle.state)
    saved = puzzle.to_json()

    def replace_last_move() -> object:
        puzzle.undo()
        puzzle.record(move, puzzle.state)
        return puzzle.cost, puzzle.to_json()

    return {
        "Undo and a move, after 50 moves": replace_last_move,
        "Resuming 50 moves": partial(Puzzle.from_json, rules, saved),
    }


def _save(days: int) -> _Work:
    progress, first = Progress(), date(2027, 1, 1)
    for day in range(days):
        progress = Record(progress, "unbolt").won(PuzzleId.daily(first + timedelta(day)), 2)
    content = json_file.dump(progress.to_json())
    return {
        "A win, after 365 dailies": partial(
            Record(progress, "unbolt").won, PuzzleId.daily(first), 3
        ),
        "Encoding that save": lambda: json_file.dump(progress.to_json()),
        "Reading that save": lambda: Progress.from_json(json_file.parse(content)),
    }


def main() -> None:
    small, large = _history(50) | _save(365), _history(500) | _save(3650)
    rows = []
    for name in small:
        pairs = [
            (cpu_milliseconds(small[name]), cpu_milliseconds(large[name])) for _ in range(_ROUNDS)
        ]
        once, tenfold = map(median, zip(*pairs, strict=True))
        rows.append((name, once, tenfold, tenfold / once))
    print_table("Medians in ms", ("Work", "As named", "Ten times as many", "Ratio"), rows)


if __name__ == "__main__":
    main()
