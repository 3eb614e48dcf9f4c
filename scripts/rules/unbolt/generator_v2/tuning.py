"""Varies a painted level step by step, and keeps each change that brings it nearer to an aim."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.unbolt.generator_v2.painting import Recipe, paint, vary
from scripts.rules.unbolt.generator_v2.search import Search, play_carelessly
from scripts.rules.unbolt.level import Level

_WORK_PER_DRAFT = 30
_TRIES_PER_PAINTING = 24


@dataclass(frozen=True, slots=True)
class Aim:
    par: int
    luck: int
    """Of a hundred careless games, so many should reach par."""
    games: int
    """The careless games by which a level is judged."""
    work: int
    """Once so much has been done, the best level so far will do."""


@dataclass(frozen=True, slots=True)
class _Trial:
    level: Level
    miss: int
    """How far the level is from the aim. A change of par counts as 20 in a hundred games."""


def tune(
    frame: Level,
    recipe: Recipe,
    aim: Aim,
    prng: Prng,
    accepts: Callable[[Level], bool] = lambda _: True,
) -> Sliced[Level]:
    """A proven level. `accepts` may turn down any that comes nearer to the aim."""
    best: _Trial | None = None
    current: _Trial | None = None
    work = 0
    failures = 0
    while best is None or (best.miss and work < aim.work):
        if best is None and work > 100 * aim.work:
            raise ValueError("no puzzle fits this recipe")
        yield
        if failures >= _TRIES_PER_PAINTING:
            current = None
        draft = vary(current.level, prng) if current else paint(frame, recipe, prng)
        work += _WORK_PER_DRAFT
        failures += 1
        if draft is None or not draft.mechanism.free(draft.all_bolts, 0):
            continue
        search = Search(draft, aim.work // 3)
        moves = yield from search.shortest(aim.par + 2)
        work += search.work
        if moves is None:
            continue
        level = replace(draft, solution=draft.tools_for(moves), moves=moves)
        trial = _Trial(level, (yield from _measure_miss(level, aim, prng)))
        work += aim.games * len(moves)
        if (current is None or trial.miss <= current.miss) and accepts(level):
            failures = failures if current and trial.miss == current.miss else 0
            current = trial
            best = trial if best is None or trial.miss < best.miss else best
    return best.level


def _measure_miss(level: Level, aim: Aim, prng: Prng) -> Sliced[int]:
    wins = 0
    for game in range(aim.games):
        wins += play_carelessly(level, prng, obedient=game % 2 == 1) == level.par
        if game % 4 == 3:
            yield
    off_luck = max(0, abs(100 * wins // aim.games - aim.luck) - 5)
    return 20 * abs(level.par - aim.par) + off_luck
