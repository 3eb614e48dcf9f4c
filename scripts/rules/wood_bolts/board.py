"""The rule book: which moves a level allows, and where they lead."""

from collections.abc import Generator
from dataclasses import replace
from typing import Final

from scripts.rules.jobs import finish
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.wood_bolts.cover import Cover, cover_of
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.physics.versions import WORLDS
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
        self._rules_version = level.rules_version
        self.start = start_state(level)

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
        moved, woken = move_screw(self.level, state, move, self.cover)
        screws = hole_set(moved.screws)
        worlds = [
            WORLDS[self.rules_version](
                self.level, moved.planks, screws, self._layers[layer], planks
            )
            for layer, planks in woken.items()
        ]
        return Motion(moved, worlds)

    def after(self, state: State, move: Move) -> State:
        """The resting state after a legal move."""
        return finish(self.settle(state, move))

    def settle(self, state: State, move: Move) -> Generator[None, None, State]:
        """The same as `after`, in slices of about a millisecond."""
        moved, woken = move_screw(self.level, state, move, self.cover)
        self.work += 1
        screws = hole_set(moved.screws)
        poses = list(moved.planks)
        for number, planks in woken.items():
            layer = self._layers[number]
            changes = self._settled.recall(moved.planks, screws, layer, planks)
            if changes is None:
                world = WORLDS[self.rules_version](self.level, moved.planks, screws, layer, planks)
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


def choose_rules_version(level: Level) -> Generator[None, None, int]:
    """The newest rules under which the level's solution wins, so that par can always be reached.

    A level with no such solution gets the newest of all.
    """
    for version in sorted(WORLDS, reverse=True):
        board = Board(replace(level, rules_version=version))
        state = board.start
        for move in level.solution:
            if board.refusal(state, move):
                break
            state = yield from board.settle(state, move)
            yield
        if state.won:
            return version
    return max(WORLDS)
