"""What the vacuum does to the dirt under it."""

from collections import deque
from math import dist

from scripts.rules.handling import Handling
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.body import TICK, Body
from scripts.rules.purr_clean.dirt import LAYERS, Dirt
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.stains import LAYER, SOFT_EDGE, coverage
from scripts.rules.purr_clean.terrain import SAME_LEVEL, Terrain

SLOW_SPEED = 2.7
"""Up to this speed the basic vacuum lifts fine dirt in one pass."""

_FINE = frozenset(kind for kind in Kind if kind.nature is Nature.FINE)
_WET = frozenset(kind for kind in Kind if kind.nature is Nature.WET)
_TICKS_PER_PASS = 54
_TICKS_PER_SPECK_SEARCH = 5
_SMALLEST_CHIMING_PATCH = 4
_SMEAR_LENGTH = 3.0
_SMEAR_RADIUS = 0.45


class Brush:
    """A pass starts when a cell comes under the brush, and again if the brush stays on it."""

    def __init__(self, dirt: Dirt, terrain: Terrain) -> None:
        self._dirt = dirt
        self._heights = terrain.heights
        self._tick = 0
        # For each cell under the brush: its dust and stain before this pass, and the first tick.
        self._passes: dict[int, tuple[int, int, int]] = {}
        self._cleared_dust: list[int] = []
        self._cleared_stains: list[int] = []
        self._wet_for = 0.0
        self._wet_kind = Kind.WATER
        self._wet_spots: deque[Point] = deque()
        self.lifted = 0
        """The layers that the last sweep lifted."""
        self.kind = Kind.DUST
        """What they were."""

    def sweep(self, body: Body, handling: Handling) -> list[Event]:
        self._tick += 1
        self._lift(body, handling)
        events = self._smear(body, handling) if handling.smears else []
        if self._tick % _TICKS_PER_SPECK_SEARCH == 0:
            events += self._finish_specks(self._dirt.dust, self._cleared_dust, handling.speck)
            events += self._finish_specks(self._dirt.stains, self._cleared_stains, handling.speck)
        return events

    def is_wet(self, spot: Point) -> bool:
        cell = grid.cell_at(spot)
        return self._dirt.kinds[cell] in _WET and LAYERS[self._dirt.stains[cell]] > 0

    def _lift(self, body: Body, handling: Handling) -> None:
        dirt = self._dirt
        dust, stains = dirt.dust, dirt.stains
        radius = handling.width / 2
        is_slow = handling.lifts_fine_dirt or body.speed <= SLOW_SPEED * (1 + handling.suction) / 2
        strongest_pull = LAYER * handling.suction
        earlier_passes = self._passes
        self._passes = passes = {}
        self.lifted = 0
        self.kind = Kind.DUST
        # This loop is most of a tick's work, so it makes no call for a cell that stays as it is.
        for cell, distance in grid.disc(body.spot, radius + SOFT_EDGE / 2):
            if not (dust[cell] or stains[cell]):
                continue
            if not -SAME_LEVEL <= self._heights[cell] - body.height <= SAME_LEVEL:
                continue
            before = earlier_passes.get(cell)
            if before is None or (self._tick - before[2] >= _TICKS_PER_PASS and distance < radius):
                before = (dust[cell], stains[cell], self._tick)
            passes[cell] = before
            pull = int(strongest_pull * coverage(radius - distance))
            if dust[cell] and before[0] - pull < dust[cell]:
                self._lower(dust, cell, before[0] - pull, self._cleared_dust)
            if is_slow and dirt.kinds[cell] in _FINE:
                pull *= 3
            is_thinner = stains[cell] and before[1] - pull < stains[cell]
            if is_thinner and self._lower(stains, cell, before[1] - pull, self._cleared_stains):
                self.kind = Kind(dirt.kinds[cell])

    def _lower(self, plane: bytearray, cell: int, amount: int, cleared: list[int]) -> int:
        if lifted := self._dirt.lower(plane, cell, amount if amount > 0 else 0):
            self.lifted += lifted
            cleared.append(cell)
        return lifted

    def _smear(self, body: Body, handling: Handling) -> list[Event]:
        """Wheels that meet what the brush has left of a spill draw it out behind them."""
        events = []
        cell = grid.cell_at(body.spot)
        if cell in self._passes and self.is_wet(body.spot):
            if self._wet_for <= 0:
                events.append(Event(Happening.SMEARED, body.spot))
            self._wet_for = _SMEAR_LENGTH
            self._wet_kind = Kind(self._dirt.kinds[cell])
        if self._wet_for > 0 and body.speed > 0:
            self._wet_for -= body.speed * TICK
            if not body.is_airborne:
                self._wet_spots.append(body.spot)
        behind_brush = handling.width / 2 + _SMEAR_RADIUS + SOFT_EDGE / 2
        while self._wet_spots and dist(self._wet_spots[0], body.spot) > behind_brush:
            for cell, distance in grid.disc(self._wet_spots.popleft(), _SMEAR_RADIUS + SOFT_EDGE):
                amount = round(LAYER * coverage(_SMEAR_RADIUS - distance))
                self._dirt.add(cell, amount, self._wet_kind)
        return events

    def _finish_specks(self, plane: bytearray, cleared: list[int], most: int) -> list[Event]:
        """Wipes each small island of dirt that the brush has just cut off or whittled down."""
        events = []
        mainland: set[int] = set()
        for cell in sorted({other for one in cleared for other in grid.neighbours(one)}):
            if not LAYERS[plane[cell]] or cell in mainland:
                continue
            island = _small_island(plane, cell, most, mainland)
            for member in island:
                self._dirt.lower(plane, member, 0)
            if len(island) >= _SMALLEST_CHIMING_PATCH:
                events.append(Event(Happening.PATCH_FINISHED, grid.point_of(cell)))
        cleared.clear()
        return events


def _small_island(plane: bytearray, first: int, most: int, mainland: set[int]) -> list[int]:
    """The dirty cells joined to the first, if they are few. Otherwise they join the mainland."""
    island = [first]
    for cell in island:
        for other in grid.neighbours(cell):
            if LAYERS[plane[other]] and other not in island:
                island.append(other)
                if other in mainland or len(island) > most:
                    mainland.update(island)
                    return []
    return island
