"""Turns a bare stack of plates into a puzzle: fits the obstacles, colours the bolts, proves par."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.unbolt.fairness import is_fair
from scripts.rules.unbolt.generator_v1.search import first_shortest_solution, greedy_changes
from scripts.rules.unbolt.level import Level, Strap
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.reach import is_solvable


@dataclass(frozen=True, slots=True)
class Recipe:
    colors: int
    straps: int = 0
    sleeves: int = 0
    padlocks: int = 0
    tricky: bool = False
    """Whether greedy play must miss par."""


def fit_puzzle(frame: Level, recipe: Recipe, prng: Prng) -> Sliced[Level | None]:
    """Try once, and return None on failure. The frame's colours only mark where bolts are."""
    level = yield from _fit_obstacles(frame, recipe, prng)
    if level is None:
        return None
    palette = list(Color)[: recipe.colors]
    level = yield from _with_solution(_with_colors(level, _choose_colors(level, palette, prng)))
    if set(level.colors.values()) != set(palette) or level.par < recipe.colors:
        return None
    # Par can only be fair if the sleeves hide the least convenient colours.
    for bolt in level.sleeves:
        for color in prng.shuffled(palette):
            other = yield from _with_solution(_with_colors(level, level.colors | {bolt: color}))
            if other.par > level.par:
                level = other
                break
    if recipe.tricky and greedy_changes(level) == level.par:
        return None
    return level if (yield from is_fair(level)) else None


def _fit_obstacles(level: Level, recipe: Recipe, prng: Prng) -> Sliced[Level | None]:
    bare = prng.shuffled(level.colors)
    if recipe.padlocks:
        level = replace(level, key=bare[-1])
    for bolt in bare:
        for fitted in _with_each_obstacle(level, recipe, bolt, prng):
            if is_solvable(fitted):
                level = fitted
                break
        yield
    fitted_counts = len(level.straps), len(level.sleeves), len(level.padlocks)
    return level if fitted_counts == (recipe.straps, recipe.sleeves, recipe.padlocks) else None


def _with_each_obstacle(level: Level, recipe: Recipe, bolt: int, prng: Prng) -> Iterable[Level]:
    """The level with each obstacle that it still lacks and that could go on this bolt."""
    has_plate_above = level.plate_of(bolt) + 1 < len(level.plates)
    if bolt != level.key:
        if len(level.sleeves) < recipe.sleeves and has_plate_above:
            yield replace(level, sleeves=(*level.sleeves, bolt))
        if len(level.padlocks) < recipe.padlocks:
            yield replace(level, padlocks=(*level.padlocks, bolt))
    if len(level.straps) < recipe.straps:
        holds = [hold for hold in prng.shuffled(level.strap_holds(bolt)) if level.key not in hold]
        # Bolts that wait for others come first, because chains are what makes order matter.
        for hold in sorted(holds, key=lambda hold: not any(level.needs[each] for each in hold)):
            yield replace(level, straps=(*level.straps, Strap(hold, bolt)))


def _choose_colors(level: Level, palette: list[Color], prng: Prng) -> dict[int, Color]:
    """Spread the colours evenly, and avoid using one twice among the bolts of a strap."""
    ties = [(own, strap.covers) for strap in level.straps for own in strap.bolts]
    dealt: dict[int, Color] = {}
    for bolt in prng.shuffled(level.colors):
        taken = {dealt.get(each) for tie in ties if bolt in tie for each in tie}
        used = list(dealt.values())
        ranks = [(color in taken, used.count(color), prng.bits(), color) for color in palette]
        dealt[bolt] = min(ranks)[-1]
    return dealt


def _with_colors(level: Level, colors: dict[int, Color]) -> Level:
    columns = range(level.columns)
    plates = (
        replace(plate, bolts=tuple(colors.get(index * level.columns + each) for each in columns))
        for index, plate in enumerate(level.plates)
    )
    return replace(level, plates=tuple(plates))


def _with_solution(level: Level) -> Sliced[Level]:
    yield
    return replace(level, solution=(yield from first_shortest_solution(level)))
