"""What a cat does next, and how it gets there without walking through the furniture."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from scripts.rules.home.characters import Character, Pose
from scripts.rules.home.home import Home, Placement
from scripts.rules.home.pieces import Kind, Spot, Use
from scripts.rules.home.spaces import ROWS, Cell, Point, Space
from scripts.rules.prng import Prng

_T = TypeVar("_T")

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_POSES = {Use.NAP: Pose.NAP, Use.SIT: Pose.SIT, Use.PLAY: Pose.BAT}
_SECONDS = {Pose.NAP: 16.0, Pose.SIT: 5.0, Pose.BAT: 4.5}
_FAVOURITE = 5  # A favourite thing is this many times as tempting as another.
_COMPANY = {1: 5, 2: 3}  # This is the appeal of a space that so many cats are in already.
_TRICK = 2
_RESTING = 2


@dataclass(frozen=True, slots=True)
class Plan:
    """A walk, and what the cat does at its end."""

    space: Space
    path: tuple[Cell, ...]
    pose: Pose
    seconds: float = 3.5
    perch: Point | None = None  # It leaps up to here from the last cell.
    looks_at: Point | None = None
    thing: Placement | None = None
    friend: "Plan | None" = None  # It goes to the cat that has this plan.

    @property
    def end(self) -> Point:
        return self.perch or self.space.cell_position(*self.path[-1])

    def still_fits(self, home: Home) -> bool:
        is_there = self.thing is None or self.thing in home.placed
        return is_there and _floor(home, self.space).issuperset(self.path)


def choose_space(character: Character, home: Home, others: Sequence[Plan]) -> Space:
    """Where a cat settles: near its favourite things, with a friend, and away from a crowd."""

    def appeal(space: Space) -> int:
        loved = sum(x.space == space and x.piece.id in character.favourites for x in home.placed)
        cats = sum(plan.space == space for plan in others)
        return 2 * loved + _COMPANY.get(cats, -cats)

    roomy = [space for space in home.restored if len(home.free_cells(space)) > ROWS]
    return max(roomy or home.restored, key=appeal)


def choose_plan(
    character: Character, options: Sequence[Plan], before: Plan | None, prng: Prng
) -> Plan:
    """One of `find_options`, by the cat's urges. It does not use one thing twice running."""
    fresh = [plan for plan in options if not (before and plan.thing and plan.thing == before.thing)]
    groups: dict[tuple[Pose, bool], list[tuple[Plan, int]]] = {}
    for plan in fresh or options:
        is_loved = plan.thing is not None and plan.thing.piece.id in character.favourites
        appeal = 3 * _FAVOURITE if is_loved else 3 if plan.thing else 1
        groups.setdefault((plan.pose, plan.friend is not None), []).append((plan, appeal))

    def urge(pose: Pose, is_social: bool) -> int:
        if is_social:
            return character.company
        urges = {Pose.NAP: character.sleep, Pose.BAT: character.play, Pose.SIT: character.roam}
        return 2 * urges.get(pose, _TRICK)

    plan = _draw(_draw([(group, urge(*key)) for key, group in groups.items()], prng), prng)
    seconds = _SECONDS.get(plan.pose, plan.seconds) * prng.uniform(0.7, 1.3)
    return replace(
        plan, seconds=seconds * (_RESTING / character.roam if plan.pose is Pose.SIT else 1)
    )


def find_options(
    character: Character, home: Home, space: Space, at: Point, others: Sequence[Plan], prng: Prng
) -> list[Plan]:
    """What a cat at that point could do. None of it ends where another cat will be."""
    floor = _floor(home, space)
    others = [plan for plan in others if plan.space is space]
    perches = {plan.perch for plan in others}
    taken = {plan.path[-1] for plan in others if plan.perch is None}
    paths = _find_paths(floor, _nearest(sorted(floor), space, at))
    open_cells = [cell for cell in paths if cell not in taken]
    if not open_cells:  # It is boxed in, so it leaps to wherever there is room.
        open_cells = [x for x in sorted(floor) if x not in taken] or [*paths]
        paths = {cell: (cell,) for cell in open_cells}
    # Two cats in line, one behind the other, look like a heap.
    in_line = {(column, row + step) for column, row in taken for step in (-1, 1)}
    open_cells = [cell for cell in open_cells if cell not in in_line] or open_cells
    toys_in_use = [plan.thing for plan in others if plan.pose is Pose.BAT]
    # A cat in the back row would hide what stands behind it.
    in_view = [cell for cell in open_cells if cell[1] > space.first_row] or open_cells
    poses = (Pose.SIT, Pose.NAP, character.trick)
    options = [Plan(space, paths[prng.choice(in_view)], pose) for pose in poses]

    for thing in (one for one in home.placed if one.space == space and one.piece.spots):
        if thing.piece.kind is Kind.RUG:
            if cells := [cell for cell in in_view if cell in thing.cells]:
                options.append(Plan(space, paths[prng.choice(cells)], Pose.NAP, thing=thing))
            continue
        beside = [cell for cell in _around(thing.cells) if cell in open_cells]
        for spot in thing.piece.spots if beside else ():
            point = spot_position(thing, spot)
            plan = Plan(space, paths[_nearest(beside, space, point)], _POSES[spot.use], thing=thing)
            if spot.use is Use.PLAY:
                if thing not in toys_in_use:
                    options.append(replace(plan, looks_at=point))
            elif point not in perches:
                options.append(replace(plan, perch=point))

    for friend in (plan for plan in others if plan.perch is None):
        column, row = friend.path[-1]
        if cells := [cell for cell in ((column - 1, row), (column + 1, row)) if cell in open_cells]:
            path = paths[_nearest(cells, space, at)]
            for pose in (Pose.NAP,) if friend.pose is Pose.NAP else (Pose.NUZZLE, Pose.BAT):
                options.append(Plan(space, path, pose, looks_at=friend.end, friend=friend))
    return options


def spot_position(thing: Placement, spot: Spot) -> Point:
    """Where the spot is in the house, as the piece is placed and turned."""
    across, forward = spot.x, spot.z
    for _ in range(thing.turns):
        across, forward = forward, -across
    x, y, z = thing.position
    return x + across, y + spot.y, z + forward


def _floor(home: Home, space: Space) -> frozenset[Cell]:
    """Where furniture fills a whole space, cats squeeze in along its front."""
    return home.free_cells(space) or frozenset(x for x in space.cells if x[1] == ROWS - 1)


def _around(cells: frozenset[Cell]) -> list[Cell]:
    """Those to the sides come first, since there a cat hides nothing and shows its face."""
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1))
    near = ((column + x, row + z) for x, z in steps for column, row in sorted(cells))
    return [cell for cell in near if cell not in cells]


def _nearest(cells: Sequence[Cell], space: Space, point: Point) -> Cell:
    left, _, back = space.cell_position(0, 0)
    column, row = point[0] - left, point[2] - back
    return min(cells, key=lambda cell: (cell[0] - column) ** 2 + (cell[1] - row) ** 2)


@lru_cache(maxsize=256)
def _find_paths(floor: frozenset[Cell], start: Cell) -> dict[Cell, tuple[Cell, ...]]:
    """The shortest walk to each cell. It cuts no corner."""
    paths: dict[Cell, tuple[Cell, ...]] = {start: (start,)}
    waiting = deque([start])
    while waiting:
        column, row = cell = waiting.popleft()
        for x, z in _STEPS:
            step = column + x, row + z
            if step not in paths and floor.issuperset((step, (column + x, row), (column, row + z))):
                paths[step] = (*paths[cell], step)
                waiting.append(step)
    return paths


def _draw(weighted: Sequence[tuple[_T, int]], prng: Prng) -> _T:
    options: list[_T] = []
    for option, weight in weighted:
        options += [option] * weight
    return prng.choice(options)
