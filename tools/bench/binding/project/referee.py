"""Times the players in turn, by the main thread's CPU time, and prints every sample."""

import importlib
import json
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from godot import MultiMesh, Node, exposed, load

ROUNDS, OPERATIONS, FRAMES, SWARM = 15, 100_000, 5, 50_000
KERNELS = ("integers", "floats", "lists", "calls", "dictionaries", "classes", "grid", "strings")
LOOPS = (
    *("method_call", "method_call_with_argument", "property_get", "property_set", "signal_emit"),
    *("vector_arithmetic", "transform_arithmetic"),
)
CROWDS = (("idler", 5_000), ("bunny", 1_000), ("bunny", 10_000))
SCRIPTS = {"Compiled": "res://compiled/{}.py", "Python": "res://{}.py", "GDScript": "res://{}.gd"}
Samples = dict[str, list[float]]


@exposed
class Referee(Node):
    async def _ready(self) -> None:
        try:
            print("RESULTS", json.dumps(_time_kernels() | await self._time_engine()))
        finally:
            self.get_tree().quit()

    async def _time_engine(self) -> dict[str, Samples]:
        players = {player: _new(path.format("cases")) for player, path in SCRIPTS.items()}
        for node in players.values():
            self.add_child(node)
            swarm = MultiMesh()
            swarm.transform_format, swarm.instance_count = MultiMesh.TRANSFORM_3D, SWARM
            node.call("prepare_swarm", swarm)
        results = {}
        for name, count in (dict.fromkeys(LOOPS, OPERATIONS) | {"move_swarm": 3}).items():
            turns = {player: partial(node.call, name, count) for player, node in players.items()}
            results[name] = _time_turns(turns, count)
        for name, count in CROWDS:
            results[f"{name}_{count}"] = await self._time_crowd(name, count)
        return results

    async def _time_crowd(self, name: str, count: int) -> Samples:
        """Nanoseconds of a whole frame, for each scripted node."""
        samples: Samples = {player: [] for player in SCRIPTS}
        for _ in range(ROUNDS):
            # Where a crowd lies in memory counts for much, so each takes the place of the last.
            for player, path in SCRIPTS.items():
                self.add_child(crowd := _crowd(path.format(name), count))
                samples[player].append(await self._time_frames() / count)
                crowd.free()
        return samples

    async def _time_frames(self) -> float:
        for _ in range(2):
            await self.get_tree().process_frame
        start = time.thread_time_ns()
        for _ in range(FRAMES):
            await self.get_tree().process_frame
        return (time.thread_time_ns() - start) / FRAMES


def _time_kernels() -> dict[str, Samples]:
    players = {
        "Compiled": importlib.import_module("compiled.kernels"),
        "Python": importlib.import_module("kernels"),
        "GDScript": _new("res://kernels.gd"),
    }
    if hasattr(players["Compiled"].integers, "__code__"):
        raise RuntimeError("the release does not run its compiled library")
    results = {}
    for name in KERNELS:
        turns = {player: getattr(kernels, name) for player, kernels in players.items()}
        checksums = {player: turn() for player, turn in turns.items()}
        if len(set(checksums.values())) != 1:
            raise RuntimeError(f"the kernel {name} gives different results: {checksums}")
        results[name] = _time_turns(turns, 1)
    return results


def _time_turns(turns: Mapping[str, Callable[[], object]], count: int) -> Samples:
    """Nanoseconds for each of the `count` operations in a turn."""
    samples: Samples = {player: [] for player in turns}
    for _ in range(ROUNDS):
        for player, turn in turns.items():
            start = time.thread_time_ns()
            turn()
            samples[player].append((time.thread_time_ns() - start) / count)
    return samples


def _new(path: str) -> Any:
    script: Any = load(path)
    return script.new()


def _crowd(path: str, count: int) -> Node:
    crowd = Node()
    script: Any = load(path)
    for _ in range(count):
        crowd.add_child(script.new())
    return crowd
