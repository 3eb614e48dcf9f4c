"""Dried mud and ice, which no brush lifts until a landing has shattered them."""

from collections.abc import Sequence
from dataclasses import dataclass

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Errand, Play, Twist

_RADIUS = 1.7
_SHARDS: dict[int, Kind] = {Kind.CLAY: Kind.CRUMBS, Kind.ICE: Kind.SNOW}


@dataclass(frozen=True, slots=True)
class Crust(Twist):
    def begin(self, site: Site) -> Play:
        return _Stomping(site)


class _Stomping(Play):
    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.strews += [shards for crust, shards in _SHARDS.items() if crust in site.dirt.kinds]

    def advance(self, events: Sequence[Event]) -> list[Event]:
        if not any(event.what is Happening.LANDED for event in events):
            return []
        dirt = self.site.dirt
        spot = self.site.body.spot
        cells = [cell for cell, _ in grid.disc(spot, _RADIUS) if dirt.kinds[cell] in _SHARDS]
        is_seen = any(dirt.nature_at(cell) is Nature.HARD for cell in cells)
        for cell in cells:
            dirt.kinds[cell] = _SHARDS[dirt.kinds[cell]]
        return [Event(Happening.SHATTERED, spot)] if is_seen else []

    def errand_to_clean(self, cell: int) -> Errand | None:
        dirt = self.site.dirt
        if dirt.nature_at(cell) is not Nature.HARD:
            return None
        stand = self.site.terrain.spot_to_clean(cell)
        return Errand(lambda: stand, lambda: dirt.nature_at(cell) is not Nature.HARD, hops=True)
