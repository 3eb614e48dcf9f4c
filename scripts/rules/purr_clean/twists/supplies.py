"""Twists that send the vacuum back to one spot: a small bag, and suds for sticky dirt."""

from collections.abc import Sequence
from dataclasses import dataclass

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Nature
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist

REACH = 2.2
BAG_SIZE = 800
SUDS_SIZE = 620
"""Both are in layers of dirt."""

_STICKY_PACE = 0.55


@dataclass(frozen=True, slots=True)
class Bag(Twist):
    bin: Point

    def begin(self, site: Site) -> Play:
        return _Filling(self, site)


class _Filling(Play):
    def __init__(self, twist: Bag, site: Site) -> None:
        super().__init__(site)
        self._bin = self.show(Figure("ring", twist.bin, REACH)).spot
        self._hold(0)

    def advance(self, events: Sequence[Event]) -> list[Event]:
        if self.site.is_vacuum_at(self._bin, REACH):
            was_worth_it = self._held > BAG_SIZE / 10
            self._hold(0)
            return [Event(Happening.BAG_EMPTIED, self._bin)] if was_worth_it else []
        lifted = self.site.brush.lifted
        self._hold(self._held + lifted)
        is_news = lifted and self.stops_brush
        return [Event(Happening.BAG_FILLED, self.site.body.spot)] if is_news else []

    def errand(self) -> Errand | None:
        return self._trip() if self.stops_brush else None

    def errand_for_goal(self) -> Errand | None:
        return self._trip() if self._held > BAG_SIZE * 0.55 else None

    def save(self) -> list[int]:
        return [self._held]

    def resume(self, saved: Sequence[int]) -> None:
        self._hold(saved[0])

    def _trip(self) -> Errand:
        return Errand(lambda: self._bin, lambda: self._held == 0)

    def _hold(self, layers: int) -> None:
        self._held = min(layers, BAG_SIZE)
        self.gauge = self._held / BAG_SIZE
        self.stops_brush = self._held == BAG_SIZE


@dataclass(frozen=True, slots=True)
class Suds(Twist):
    """Sticky dirt drags at the wheels, and lifts only while the brush has suds from the tub."""

    tub: Point

    def begin(self, site: Site) -> Play:
        return _Lathering(self, site)


class _Lathering(Play):
    def __init__(self, twist: Suds, site: Site) -> None:
        super().__init__(site)
        self._tub = self.show(Figure("ring", twist.tub, REACH)).spot
        self.show(Figure("foam", twist.tub))
        self._foam = self.show(Figure("foam", site.body.spot))
        self._hold(0)

    def advance(self, events: Sequence[Event]) -> list[Event]:
        body, brush = self.site.body, self.site.brush
        self._foam.spot = body.spot
        self._foam.height = body.height
        is_stuck = self.site.dirt.nature_at(grid.cell_at(body.spot)) is Nature.STICKY
        self.pace = _STICKY_PACE if is_stuck else 1.0
        before = self._held
        if self.site.is_vacuum_at(self._tub, REACH):
            self._hold(SUDS_SIZE)
            return [Event(Happening.LATHERED, body.spot)] if before < SUDS_SIZE * 0.8 else []
        if brush.kind.nature is Nature.STICKY:
            self._hold(before - brush.lifted)
        return [Event(Happening.RAN_DRY, body.spot)] if before and not self._held else []

    def errand_to_clean(self, cell: int) -> Errand | None:
        if self._held or self.site.dirt.nature_at(cell) is not Nature.STICKY:
            return None
        return Errand(lambda: self._tub, lambda: self._held > 0)

    def save(self) -> list[int]:
        return [self._held]

    def resume(self, saved: Sequence[int]) -> None:
        self._hold(saved[0])

    def _hold(self, layers: int) -> None:
        self._held = min(max(layers, 0), SUDS_SIZE)
        self.gauge = self._held / SUDS_SIZE
        self.site.brush.is_soapy = self._foam.is_shown = self._held > 0
