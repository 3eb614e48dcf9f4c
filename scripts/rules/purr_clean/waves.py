"""Dirt that arrives in the middle of a job."""

from dataclasses import replace
from itertools import pairwise

from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.dirt import Dirt
from scripts.rules.purr_clean.floor_plan import FloorPlan, Point
from scripts.rules.purr_clean.job import Wave
from scripts.rules.purr_clean.stains import Stain

_RUNNING_SPEED = 2.4
_BURST_TICKS = 100


class Arrival:
    """One wave, laid a little in each tick."""

    def __init__(self, wave: Wave, dirt: Dirt, plan: FloorPlan) -> None:
        self.wave = wave
        self._dirt = dirt
        self.stains = wave.stains
        self._path: list[Point] = []
        if wave.runner:
            self.stains = (_round_furniture(wave.stains[0], plan), *wave.stains[1:])
            self._path = self.stains[0].steps(_RUNNING_SPEED * TICK)
        self._drops = [(stain.kind, list(stain.amounts.items())) for stain in self.stains]
        self._ticks = len(self._path) or _BURST_TICKS
        self.tick = 0
        self.to_come = sum(dirt.weigh(drops) for _, drops in self._drops)
        """The layers that it has not laid yet."""

    @property
    def is_over(self) -> bool:
        return self.tick >= self._ticks

    @property
    def runner_spot(self) -> Point | None:
        return self._path[self.tick] if self._path and self.tick and not self.is_over else None

    @property
    def runner_size(self) -> float:
        """Up to 1. A runner grows as it arrives, and shrinks as it leaves."""
        return max(min(self.tick, self._ticks - self.tick, 15), 1) / 15

    def advance(self) -> None:
        self._move_to(self.tick + 1, lays_dirt=True)

    def resume(self, tick: int) -> None:
        """Skips the ticks whose dirt a save already holds."""
        self._move_to(min(tick, self._ticks), lays_dirt=False)

    def _move_to(self, tick: int, lays_dirt: bool) -> None:
        for kind, drops in self._drops:
            due = drops[self._share(len(drops), self.tick) : self._share(len(drops), tick)]
            self.to_come -= self._dirt.weigh(due)
            if lays_dirt:
                for cell, amount in due:
                    self._dirt.add(cell, amount, kind)
        self.tick = tick

    def _share(self, count: int, tick: int) -> int:
        # A runner has a head start, so that its tracks appear behind it.
        lead = min(30, self._ticks - 1) if self._path else 0
        return count * max(tick - lead, 0) // (self._ticks - lead)


def _round_furniture(stain: Stain, plan: FloorPlan) -> Stain:
    stops = [plan.route(point, point)[-1] for point in stain.points]
    points = stops[:1]
    for start, goal in pairwise(stops):
        points += plan.route(start, goal)
    return replace(stain, points=tuple(points))
