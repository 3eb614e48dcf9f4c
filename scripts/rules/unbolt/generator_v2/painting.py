"""Fills a bare figure or stack with bolts and hardware at random, and varies the result."""

from dataclasses import dataclass, replace

from scripts.rules.prng import Prng
from scripts.rules.unbolt.level import Level, Strap
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.parts import Color

_COLORS = list(Color)[:5]


@dataclass(frozen=True, slots=True)
class Recipe:
    colors: int
    bolts: int = 99
    """Seats are left empty until no more than so many bolts remain."""
    heavy: int = 0
    padlocks: int = 0
    straps: int = 0
    dish: int = 0
    """With a dish, the level gets an order."""


def paint(frame: Level, recipe: Recipe, prng: Prng) -> Level | None:
    """Try once, and return None on failure. The frame's colours only mark where bolts can be."""
    bolts = prng.shuffled(_kept_bolts(frame, recipe.bolts, prng))
    palette = prng.shuffled(_COLORS[: recipe.colors])
    level = _with_colors(frame, {bolt: palette[n % len(palette)] for n, bolt in enumerate(bolts)})
    level = replace(level, heavy=_choose_heavy(level, recipe.heavy, prng), dish=recipe.dish)
    bare = prng.shuffled(level.colors)
    if recipe.padlocks:
        # A key or a padlock under a cover would not be seen.
        bare = [bolt for bolt in bare if bolt not in level.covers and bolt not in level.heavy]
        if len(bare) <= recipe.padlocks:
            return None
        level = replace(level, key=bare[0], padlocks=tuple(sorted(bare[1 : recipe.padlocks + 1])))
        bare = bare[recipe.padlocks + 1 :]
    for bolt in bare[: recipe.straps]:
        hold = prng.choice([hold for hold in level.strap_holds(bolt) if len(hold) == 1])
        level = replace(level, straps=(*level.straps, Strap(hold, bolt)))
    taken = _play_at_random(level, prng)
    if len(taken) < len(level.colors):
        return None
    return replace(level, order=_order_for(taken, recipe.dish, prng)) if recipe.dish else level


def vary(level: Level, prng: Prng) -> Level:
    """The level with one small change, which may leave it without a solution."""
    kind = prng.below(4)
    if kind == 0 and level.heavy and level.key is None:
        return replace(level, heavy=_choose_heavy(level, len(level.heavy), prng))
    if kind >= 2 and level.order:
        order = list(level.order)
        step = prng.below(len(order))
        order.insert(max(0, step + prng.choice((-2, -1, 1, 2))), order.pop(step))
        return replace(level, order=tuple(order))
    colors = level.colors
    first = prng.choice(list(colors))
    second = prng.choice([bolt for bolt in colors if colors[bolt] != colors[first]])
    return _with_colors(level, colors | {first: colors[second], second: colors[first]})


def _kept_bolts(frame: Level, most: int, prng: Prng) -> list[int]:
    kept = list(frame.colors)
    if frame.figure is not None:
        parts = [seat.part for seat in frame.figure.seats]
        for bolt in prng.shuffled(kept):
            if len(kept) > most and sum(parts[other] == parts[bolt] for other in kept) > 1:
                kept.remove(bolt)
    return kept


def _with_colors(level: Level, colors: dict[int, Color]) -> Level:
    if level.figure is not None:
        return replace(level, seated=tuple(map(colors.get, range(len(level.figure.seats)))))
    columns = range(level.columns)
    plates = (
        replace(plate, bolts=tuple(colors.get(index * level.columns + each) for each in columns))
        for index, plate in enumerate(level.plates)
    )
    return replace(level, plates=tuple(plates))


def _choose_heavy(level: Level, count: int, prng: Prng) -> tuple[int, ...]:
    hanging = 0
    for left, right in level.mechanism.arms:
        hanging |= left | right
    return tuple(sorted(prng.shuffled(bolts_in(hanging))[:count]))


def _play_at_random(level: Level, prng: Prng) -> list[Color]:
    """The colours that come out before play gets stuck. A tool is mostly kept while it fits."""
    mechanism = level.mechanism
    taken: list[Color] = []
    left = mechanism.bolts
    turn = 0
    while free := mechanism.free(left, turn):
        if taken and prng.below(3):
            free = free & level.bolts_by_tool[taken[-1]] or free
        bolt = prng.choice(list(bolts_in(free)))
        taken.append(level.colors[bolt])
        left ^= 1 << bolt
        turn = mechanism.turn_after(left, turn)
    return taken


def _order_for(taken: list[Color], slots: int, prng: Prng) -> tuple[Color, ...]:
    """An order that these colours fill, with some of them waiting in the dish for a while."""
    order: list[Color] = []
    dish: list[Color] = []
    for color in taken:
        if len(dish) < slots and prng.below(3):
            dish.append(color)
            continue
        order.append(color)
        while dish and prng.below(2):
            order.append(dish.pop(prng.below(len(dish))))
    return (*order, *dish)
