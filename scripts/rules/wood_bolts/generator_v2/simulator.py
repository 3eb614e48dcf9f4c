"""Plays moves under version 2 of the rules."""

from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.wood_bolts.cover import Cover, cover_of
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.physics.versions import worlds_for
from scripts.rules.wood_bolts.screws import move_screw, planks_by_layer, start_state
from scripts.rules.wood_bolts.state import Move, Pose, State, hole_set

RULES_VERSION: Final = 2

_WORK_PER_SLICE: Final = 60


class Simulator:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.start = start_state(level)
        self.work = 0
        """A count that grows with the time spent, but is the same on every machine."""
        self._world = worlds_for(level)[RULES_VERSION]
        self._layers = planks_by_layer(level)
        self._covers: dict[tuple[int, float, float, float, float], Cover] = {}

    def cover(self, plank: int, pose: Pose) -> Cover:
        key = (plank, pose.x, pose.y, pose.cos, pose.sin)
        if key not in self._covers:
            self._covers[key] = cover_of(self.level.planks[plank], pose, self.level.holes)
        return self._covers[key]

    def settle(self, state: State, move: Move) -> Sliced[State]:
        """The resting state after a legal move."""
        moved, woken = move_screw(self.level, state, move, self.cover)
        groups = [(self._layers[layer], planks) for layer, planks in woken.items()]
        if groups and any(plank.is_marble for plank in self.level.planks):
            everything = list(range(len(self.level.planks)))
            groups = [(everything, sorted(plank for _, planks in groups for plank in planks))]
        poses = list(moved.planks)
        for layer, planks in groups:
            world = self._world(self.level, moved.planks, hole_set(moved.screws), layer, planks)
            while world.awake:
                pause = world.work + _WORK_PER_SLICE
                while world.awake and world.work < pause:
                    world.step()
                yield
            self.work += world.work
            for plank, pose in world.changes():
                poses[plank] = pose
        return State(moved.screws, tuple(poses))
