"""What the vacuum does to the dirt under it."""

from collections import deque
from functools import cache
from math import dist

from scripts.rules.handling import Handling
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.body import TICK, Body
from scripts.rules.purr_clean.dirt import LAYERS, Dirt
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.stains import LAYER, SOFT_EDGE
from scripts.rules.purr_clean.stamps import stamp
from scripts.rules.purr_clean.terrain import SAME_LEVEL, Terrain

SLOW_SPEED = 2.7
"""Up to this speed the basic vacuum lifts fine dirt in one pass."""

_KINDS = tuple(Kind)
_BOOSTED_REACH = 0.45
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
        self.is_soapy = False
        self.is_boosted = False

    def sweep(self, body: Body, handling: Handling) -> list[Event]:
        self._tick += 1
        self._lift(body, handling)
        events = self._smear(body, handling) if handling.smears else []
        # The two searches take turns, which keeps the slowest tick short.
        if self._tick % _TICKS_PER_SPECK_SEARCH == 0:
            events += self._finish_specks(self._dirt.dust, self._cleared_dust, handling.speck)
        elif self._tick % _TICKS_PER_SPECK_SEARCH == 2:
            events += self._finish_specks(self._dirt.stains, self._cleared_stains, handling.speck)
        return events

    def is_wet(self, spot: Point) -> bool:
        return self._dirt.nature_at(grid.cell_at(spot)) is Nature.WET

    def dry_wheels(self) -> None:
        self._wet_for = 0.0
        self._wet_spots.clear()

    def _lift(self, body: Body, handling: Handling) -> None:
        dirt = self._dirt
        dust, stains, kinds = dirt.dust, dirt.stains, dirt.kinds
        heights = self._heights
        lowest, highest = body.height - SAME_LEVEL, body.height + SAME_LEVEL
        is_slow = handling.lifts_fine_dirt or body.speed <= SLOW_SPEED * (1 + handling.suction) / 2
        strengths = _strengths(is_slow, self.is_soapy)
        strongest_pull = LAYER * handling.suction * (3 if self.is_boosted else 1)
        radius = handling.width / 2 + (_BOOSTED_REACH if self.is_boosted else 0)
        tick = self._tick
        earlier_passes = self._passes
        self._passes = passes = {}
        self.lifted = 0
        self.kind = Kind.DUST
        # This loop is most of a tick's work, so it makes a call only where a whole layer lifts.
        for cell, share in stamp(body.spot, radius):
            film = dust[cell]
            stain = stains[cell]
            if not (film or stain) or not lowest <= heights[cell] <= highest:
                continue
            before = earlier_passes.get(cell)
            if before is None or (tick - before[2] >= _TICKS_PER_PASS and share > 0.5):
                before = (film, stain, tick)
            passes[cell] = before
            pull = int(strongest_pull * share)
            if film and (left := before[0] - pull if before[0] > pull else 0) < film:
                dust[cell] = left
                if lifted := LAYERS[film] - LAYERS[left]:
                    self._count(cell, lifted, self._cleared_dust)
            pull *= strengths[kinds[cell]]
            if pull and stain and (left := before[1] - pull if before[1] > pull else 0) < stain:
                stains[cell] = left
                if lifted := LAYERS[stain] - LAYERS[left]:
                    self._count(cell, lifted, self._cleared_stains)
                    self.kind = _KINDS[kinds[cell]]

    def _count(self, cell: int, lifted: int, cleared: list[int]) -> None:
        self._dirt.shine[cell] = 255
        self._dirt.left -= lifted
        self.lifted += lifted
        cleared.append(cell)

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
            shares = stamp(self._wet_spots.popleft(), _SMEAR_RADIUS)
            self._dirt.lay([(cell, round(LAYER * share)) for cell, share in shares], self._wet_kind)
        return events

    def _finish_specks(self, plane: bytearray, cleared: list[int], most: int) -> list[Event]:
        """Wipes each small island of dirt that the brush has just cut off or whittled down."""
        events = []
        mainland: set[int] = set()
        for cell in sorted({other for one in cleared for other in grid.NEIGHBOURS[one]}):
            if not LAYERS[plane[cell]] or cell in mainland:
                continue
            island = _small_island(plane, cell, most, mainland)
            for member in island:
                self._dirt.lower(plane, member, 0)
            if len(island) >= _SMALLEST_CHIMING_PATCH:
                events.append(Event(Happening.PATCH_FINISHED, grid.point_of(cell)))
        cleared.clear()
        return events


@cache
def _strengths(is_slow: bool, is_soapy: bool) -> tuple[int, ...]:
    """For each kind of dirt, how many times the usual amount a pass lifts."""
    special = {Nature.FINE: 3 if is_slow else 1, Nature.STICKY: 2 * is_soapy, Nature.HARD: 0}
    return tuple(special.get(kind.nature, 1) for kind in Kind)


def _small_island(plane: bytearray, first: int, most: int, mainland: set[int]) -> list[int]:
    """The dirty cells joined to the first, if they are few. Otherwise they join the mainland."""
    island = [first]
    seen = {first}
    for cell in island:
        for other in grid.NEIGHBOURS[cell]:
            if LAYERS[plane[other]] and other not in seen:
                island.append(other)
                seen.add(other)
                if other in mainland or len(island) > most:
                    mainland |= seen
                    return []
    return island
