"""The rule book: which moves a level allows, and where they lead."""

from collections.abc import Generator
from typing import Final

from scripts.rules.jobs import finish
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.wood_bolts.cover import Cover, cover_of
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.memo import Memo
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.state import Move, Pose, Reason, State, hole_set, is_fixed, members

_WORK_PER_SLICE: Final = 80
_WORK_PER_COVER: Final = 4
_WORK_PER_WORLD: Final = 8


class Board:
    """The rules of one level. It holds caches, but no position: every method takes a state."""

    def __init__(self, level: Level, cache_size: int = 2000) -> None:
        self.level = level
        self.work = 0
        """A count that grows with the time spent, but is the same on every machine."""
        self._cache_size = cache_size
        self._covers: dict[tuple[int, float, float, float, float], Cover] = {}
        self._memo = Memo(cache_size)
        self._layers: dict[int, list[int]] = {}
        poses = []
        for index, plank in enumerate(level.planks):
            self._layers.setdefault(plank.layer, []).append(index)
            pins = hole_set(hole for hole in level.screws if level.holes[hole] in plank.holes)
            poses.append(Pose(plank.shape.centre[0], plank.shape.centre[1], 1.0, 0.0, pins))
        self.start = State(level.screws, tuple(poses))

    def cover(self, plank: int, pose: Pose) -> Cover:
        key = (plank, pose.x, pose.y, pose.cos, pose.sin)
        cover = self._covers.get(key)
        if cover is None:
            if len(self._covers) >= self._cache_size:
                del self._covers[next(iter(self._covers))]
            cover = self._covers[key] = cover_of(self.level.planks[plank], pose, self.level.holes)
            self.work += _WORK_PER_COVER
        return cover

    def open_holes(self, state: State) -> list[int]:
        """The holes that would take a screw."""
        closed = hole_set(state.screws)
        for plank, pose in enumerate(state.planks):
            if pose is not None:
                closed |= self.cover(plank, pose).blocked
        return members(~closed & ((1 << len(self.level.holes)) - 1))

    def blockers(self, state: State, hole: int) -> list[int]:
        """The planks whose solid wood lies over a hole."""
        return [
            plank
            for plank, pose in enumerate(state.planks)
            if pose is not None and self.cover(plank, pose).blocked >> hole & 1
        ]

    def moves(self, state: State) -> list[Move]:
        targets = [] if state.won else self.open_holes(state)
        return [Move(source, target) for source in sorted(state.screws) for target in targets]

    def refusal(self, state: State, move: Move) -> Reason | None:
        if not all(0 <= hole < len(self.level.holes) for hole in move):
            return Reason.NO_SUCH_HOLE
        if state.won:
            return Reason.WON
        if move.source not in state.screws:
            return Reason.NO_SCREW
        if move.target in state.screws:
            return Reason.OCCUPIED
        return Reason.BLOCKED if self.blockers(state, move.target) else None

    def apply(self, state: State, move: Move) -> Outcome[State, Motion] | Refusal[Reason]:
        """Judge a move. Its one event is the motion that leads to the new state, not yet begun."""
        reason = self.refusal(state, move)
        if reason is not None:
            return Refusal(reason)
        return Outcome(self.after(state, move), (self.motion(state, move),))

    def motion(self, state: State, move: Move) -> Motion:
        """A legal move, frame by frame. Nothing is simulated until a frame is asked for."""
        moved, woken = self._move_screw(state, move)
        screws = hole_set(moved.screws)
        worlds = [
            World(self.level, moved.planks, screws, self._layers[layer], planks)
            for layer, planks in woken.items()
        ]
        return Motion(moved, worlds)

    def after(self, state: State, move: Move) -> State:
        """The resting state after a legal move."""
        return finish(self.settle(state, move))

    def settle(self, state: State, move: Move) -> Generator[None, None, State]:
        """`after`, in slices of about a millisecond."""
        moved, woken = self._move_screw(state, move)
        self.work += 1
        screws = hole_set(moved.screws)
        poses = list(moved.planks)
        for number, planks in woken.items():
            layer = self._layers[number]
            changes = self._memo.recall(moved.planks, screws, layer, planks)
            if changes is None:
                world = World(self.level, moved.planks, screws, layer, planks)
                while world.awake:
                    pause = world.work + _WORK_PER_SLICE
                    while world.awake and world.work < pause:
                        world.step()
                    yield
                self.work += world.work + _WORK_PER_WORLD
                changes = self._memo.keep(moved.planks, screws, layer, planks, world)
            for plank, pose in changes:
                poses[plank] = pose
        return State(moved.screws, tuple(poses))

    def _move_screw(self, state: State, move: Move) -> tuple[State, dict[int, list[int]]]:
        """The position before anything falls, and by layer the planks that have lost a support."""
        source, target = 1 << move.source, 1 << move.target
        poses = list(state.planks)
        woken: dict[int, list[int]] = {}
        for plank, pose in enumerate(state.planks):
            if pose is None:
                continue
            cover = self.cover(plank, pose)
            pins = pose.pins & ~source | cover.aligned & target
            if pins != pose.pins:
                poses[plank] = Pose(pose.x, pose.y, pose.cos, pose.sin, pins)
            if (pose.pins | cover.touching) & source and not is_fixed(pins):
                woken.setdefault(self.level.planks[plank].layer, []).append(plank)
        screws = list(state.screws)
        screws[screws.index(move.source)] = move.target
        return State(tuple(screws), tuple(poses)), woken
