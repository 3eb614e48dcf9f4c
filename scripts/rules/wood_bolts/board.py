"""The rule book: which moves a level allows, and where they lead."""

from collections.abc import Generator
from dataclasses import replace
from typing import Final

from scripts.rules.jobs import finish
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.wood_bolts.cover import Cover, cover_of
from scripts.rules.wood_bolts.homes import holes_to_empty
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.physics.versions import worlds_for
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.screws import move_screw, planks_by_layer, start_state
from scripts.rules.wood_bolts.settle_cache import SettleCache
from scripts.rules.wood_bolts.state import Move, Pose, Reason, State, hole_set, holes_in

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
        self._settled = SettleCache(cache_size)
        self._layers = planks_by_layer(level)
        self._has_marbles = any(plank.is_marble for plank in level.planks)
        if self._has_marbles:
            # A marble bumps into the planks of every layer, so they all move in one world.
            self._layers = {0: list(range(len(level.planks)))}
        self._worlds = worlds_for(level)
        known = level.rules_version in self._worlds
        self._rules_version = level.rules_version if known else None
        self.start = start_state(level)
        self.holes_to_empty = [holes_to_empty(level, plank) for plank in level.planks]
        """For each plank, the holes where a screw through it cannot stay to the end."""

    @property
    def rules_version(self) -> int:
        """Unless the level states it, the first use replays the level's solution."""
        if self._rules_version is None:
            self._rules_version = finish(choose_rules_version(self.level))
        return self._rules_version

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
        return holes_in(~closed & ((1 << len(self.level.holes)) - 1))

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
            self._make_world(moved, screws, self._layers[layer], planks)
            for layer, planks in woken.items()
        ]
        return Motion(moved, worlds)

    def after(self, state: State, move: Move) -> State:
        """The resting state after a legal move."""
        return finish(self.settle(state, move))

    def settle(self, state: State, move: Move) -> Generator[None, None, State]:
        """The same as `after`, in slices of about a millisecond."""
        moved, woken = self._move_screw(state, move)
        self.work += 1
        screws = hole_set(moved.screws)
        poses = list(moved.planks)
        for number, planks in woken.items():
            layer = self._layers[number]
            changes = self._settled.recall(moved.planks, screws, layer, planks)
            if changes is None:
                world = self._make_world(moved, screws, layer, planks)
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

    def _move_screw(self, state: State, move: Move) -> tuple[State, dict[int, list[int]]]:
        moved, woken = move_screw(self.level, state, move, self.cover)
        if self._has_marbles and woken:
            return moved, {0: sorted(plank for planks in woken.values() for plank in planks)}
        return moved, woken

    def _make_world(self, moved: State, screws: int, layer: list[int], woken: list[int]) -> World:
        return self._worlds[self.rules_version](self.level, moved.planks, screws, layer, woken)


def choose_rules_version(level: Level) -> Generator[None, None, int]:
    """The newest rules under which the level's solution wins, so that par can always be reached.

    A level with no such solution gets the newest of all.
    """
    versions = sorted(worlds_for(level), reverse=True)
    if len(versions) == 1:
        return versions[0]
    for version in versions:
        board = Board(replace(level, rules_version=version))
        state = board.start
        for move in level.solution:
            if board.refusal(state, move):
                break
            state = yield from board.settle(state, move)
            yield
        if state.won:
            return version
    return versions[0]
