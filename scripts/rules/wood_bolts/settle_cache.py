"""Remembers how a layer settled, and reuses that wherever the planks would meet the same things."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.state import Pose, is_fixed

Changes = list[tuple[int, Pose | None]]
_Key = tuple[tuple[int, Pose | None], ...]

_MAX_PER_KEY: Final = 24


class _Entry(NamedTuple):
    holes_met: int
    screws_met: int
    planks_met: int
    layer: list[Pose | None]
    changes: Changes


class SettleCache:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: dict[_Key, list[_Entry]] = {}

    def recall(
        self, poses: Sequence[Pose | None], screws: int, layer: list[int], woken: list[int]
    ) -> Changes | None:
        for entry in self._entries.get(_cache_key(poses, woken), []):
            if screws & entry.holes_met == entry.screws_met and _same_obstacles(
                entry, poses, layer
            ):
                return entry.changes
        return None

    def keep(
        self,
        poses: Sequence[Pose | None],
        screws: int,
        layer: list[int],
        woken: list[int],
        world: World,
    ) -> Changes:
        """Store, and return, the changes of a world that has come to rest."""
        if len(self._entries) >= self._capacity:
            del self._entries[next(iter(self._entries))]
        holes = world.collider.holes_met
        planks = world.collider.planks_met
        entry = _Entry(holes, screws & holes, planks, [poses[i] for i in layer], world.changes())
        entries = self._entries.setdefault(_cache_key(poses, woken), [])
        entries.insert(0, entry)
        del entries[_MAX_PER_KEY:]
        return entry.changes


def _cache_key(poses: Sequence[Pose | None], woken: list[int]) -> _Key:
    return tuple([(index, poses[index]) for index in woken])


def _same_obstacles(entry: _Entry, poses: Sequence[Pose | None], layer: list[int]) -> bool:
    """Whether the layer is as it was, apart from gone planks that were never touched."""
    for index, before in zip(layer, entry.layer, strict=True):
        now = poses[index]
        if now == before:
            continue
        if now is None:
            if entry.planks_met >> index & 1:
                return False
        elif (
            before is None
            or now[:4] != before[:4]
            or not (is_fixed(now.pins) and is_fixed(before.pins))
        ):
            return False
    return True
