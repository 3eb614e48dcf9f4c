"""Plays moves under version 1 of the rules, and counts the work against the search's budget."""

from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.wood_bolts.cover import Cover, cover_of
from scripts.rules.wood_bolts.generator_v1.settle_cache import SettleCache
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.screws import move_screw, planks_by_layer, start_state
from scripts.rules.wood_bolts.state import Move, Pose, State, hole_set

_CACHE_SIZE: Final = 2000
_WORK_PER_SLICE: Final = 80
_WORK_PER_COVER: Final = 4
_WORK_PER_WORLD: Final = 8


class Simulator:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.start = start_state(level)
        self.work = 0
        self._layers = planks_by_layer(level)
        self._covers: dict[tuple[int, float, float, float, float], Cover] = {}
        # A search asks again and again about the same pose, which is slow to hash.
        self._latest: list[tuple[Pose, Cover] | None] = [None] * len(level.planks)
        self._settled = SettleCache(_CACHE_SIZE)

    def cover(self, plank: int, pose: Pose) -> Cover:
        latest = self._latest[plank]
        if latest is not None and latest[0] is pose:
            return latest[1]
        key = (plank, pose.x, pose.y, pose.cos, pose.sin)
        cover = self._covers.get(key)
        if cover is None:
            if len(self._covers) >= _CACHE_SIZE:
                oldest = next(iter(self._covers))
                del self._covers[oldest]
                self._latest[oldest[0]] = None
            cover = self._covers[key] = cover_of(self.level.planks[plank], pose, self.level.holes)
            self.work += _WORK_PER_COVER
        self._latest[plank] = (pose, cover)
        return cover

    def settle(self, state: State, move: Move) -> Sliced[State]:
        """The resting state after a legal move."""
        moved, woken = move_screw(self.level, state, move, self.cover)
        self.work += 1
        if not woken:
            return moved
        screws = hole_set(moved.screws)
        poses = list(moved.planks)
        for number, planks in woken.items():
            layer = self._layers[number]
            changes = self._settled.recall(moved.planks, screws, layer, planks)
            if changes is None:
                world = World(self.level, moved.planks, screws, layer, planks)
                while world.awake:
                    pause = world.work + _WORK_PER_SLICE
                    while world.awake and world.work < pause:
                        world.step()
                    yield
                self.work += world.work + _WORK_PER_WORLD
                changes = self._settled.keep(moved.planks, screws, layer, planks, world)
            for plank, pose in changes:
                poses[plank] = pose
        return State(moved.screws, tuple(poses))
