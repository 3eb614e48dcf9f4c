"""How high each cell of a room lies, where the vacuum can stand, and what it reaches from there."""

from functools import cache, cached_property, lru_cache
from math import dist, hypot

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH, FloorPlan, Point
from scripts.rules.purr_clean.layout import Block, Layout

RADIUS = 0.72
"""The vacuum's radius."""
WHEELBASE = 0.6
"""Low furniture stops the vacuum, or carries it, within this distance of its centre."""
SAME_LEVEL = 0.3
"""The brush reaches this far up and down."""

_ROOM_TO_STAND = RADIUS + 0.02
_FIRMLY_ON = 0.4
_NEAR = 1.0
_REACH_IN_CELLS = 3
_REACH = sorted(
    (hypot(across, down), across, down)
    for across in range(-_REACH_IN_CELLS, _REACH_IN_CELLS + 1)
    for down in range(-_REACH_IN_CELLS, _REACH_IN_CELLS + 1)
    if hypot(across, down) <= _REACH_IN_CELLS
)


class Terrain:
    """Dirt lies only on `reachable` cells, so moving a sofa can never bury any."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        solids = [block.footprint for block in layout.blocks if not block.is_low]
        self.plan = FloorPlan(solids, layout.start)
        """Routes on this plan lead over low furniture, with hops."""
        self.heights = [0.0] * grid.CELLS
        self._levels = [0.0] * grid.CELLS
        self._near: dict[int, list[Block]] = {}
        self._covered: set[int] = set()
        self._tight: set[int] = set()
        self._brinks: set[int] = set()
        self._tops: set[int] = set()
        for block in layout.blocks:
            self._add(block)

    def blocks_near(self, point: Point) -> list[Block]:
        return self._near.get(grid.cell_at(point), [])

    def is_bare(self, point: Point) -> bool:
        """Whether the vacuum fits here, on the floor itself."""
        cell = grid.cell_at(point)
        return cell in self._stands and not self._levels[cell]

    def spot_to_clean(self, cell: int) -> Point:
        """Where the vacuum must go to clean a dirty cell."""
        stand = self.stand_for(cell)
        return grid.point_of(cell if stand is None else stand)

    def stand_for(self, cell: int) -> int | None:
        """The nearest cell from which the narrowest vacuum cleans this one."""
        if cell in self._covered:
            return None
        column = cell % grid.COLUMNS
        for _, across, down in _REACH:
            stand = cell + down * grid.COLUMNS + across
            if (
                stand in self._stands
                and 0 <= column + across < grid.COLUMNS
                and abs(self._levels[stand] - self.heights[cell]) < SAME_LEVEL - 0.1
            ):
                return stand
        return None

    def route(self, start: Point, goal: Point) -> list[Point]:
        """The corners of a way to the goal, or to the nearest spot where the vacuum fits."""
        fits = grid.cell_at(goal) in self._stands
        if fits and self.plan.is_clear(start, goal, RADIUS - 0.05):
            return [goal]
        corners = self.plan.route(start, goal)
        return [*corners, goal] if fits and dist(corners[-1], goal) > 0.01 else corners

    def _add(self, block: Block) -> None:
        is_low = block.is_low
        for cell, distance, height in cells_near(block):
            self._near.setdefault(cell, []).append(block)
            if not is_low:
                if distance < _ROOM_TO_STAND:
                    self._tight.add(cell)
                if distance == 0:
                    self._covered.add(cell)
                continue
            if distance == 0:
                self.heights[cell] = max(self.heights[cell], height)
            if distance < WHEELBASE:
                self._levels[cell] = max(self._levels[cell], height)
            if distance < _ROOM_TO_STAND:
                (self._tops if distance < _FIRMLY_ON else self._brinks).add(cell)

    @cached_property
    def reachable(self) -> bytes:
        reachable = bytearray(grid.CELLS)
        for cell in self._stands:
            reachable[cell] = not self._levels[cell]
        for cell, is_plain in enumerate(reachable):
            if not is_plain and cell not in self._covered:
                reachable[cell] = self.stand_for(cell) is not None
        return bytes(reachable)

    @cached_property
    def _stands(self) -> set[int]:
        """The plan's spots keep well clear of furniture, so this adds the cells beside them."""
        stands = {grid.cell_at(spot) for spot in self.plan.spots()}
        newest = stands
        for _ in range(3):
            beside = {other for cell in newest for other in grid.NEIGHBOURS[cell]}
            newest = (beside - stands - self._tight) & _clear_of_walls()
            stands = stands | newest
        return stands - (self._brinks - self._tops)


@lru_cache(maxsize=2)
def terrain_of(layout: Layout) -> Terrain:
    """A terrain never changes, so it can be worked out ahead of the cleaning that uses it."""
    return Terrain(layout)


@lru_cache(maxsize=64)
def cells_near(block: Block) -> list[tuple[int, float, float]]:
    """Each cell on or beside a block, with its distance and the block's height nearest to it."""
    half_width, half_depth = block.footprint.extent
    found = []
    for cell, x, z in grid.around(block.footprint.centre, half_width + _NEAR, half_depth + _NEAR):
        distance, _, _, height = block.measure(x, z)
        if distance <= _NEAR:
            found.append((cell, distance, height))
    return found


@cache
def _clear_of_walls() -> frozenset[int]:
    inside = grid.around((0, 0), WIDTH / 2 - RADIUS, DEPTH / 2 - RADIUS)
    return frozenset(cell for cell, _, _ in inside)
