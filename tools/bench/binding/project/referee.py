"""Times both languages in turn, by the main thread's CPU time, and prints every sample."""

import json
import time
from typing import Any

from godot import MultiMesh, Node, exposed, load

ROUNDS, OPERATIONS, FRAMES, SWARM = 15, 100_000, 5, 50_000
LOOPS = (
    *("method_call", "method_call_with_argument", "property_get", "property_set", "signal_emit"),
    *("vector_arithmetic", "transform_arithmetic"),
)
CROWDS = (("idler", 5_000), ("bunny", 1_000), ("bunny", 10_000))
Samples = dict[str, list[float]]


@exposed
class Referee(Node):
    async def _ready(self) -> None:
        results = {name: self._time_loop(name, OPERATIONS) for name in LOOPS}
        for player in self.get_children():
            swarm = MultiMesh()
            swarm.transform_format, swarm.instance_count = MultiMesh.TRANSFORM_3D, SWARM
            player.call("prepare_swarm", swarm)
        results["move_swarm"] = self._time_loop("move_swarm", 3)
        for name, count in CROWDS:
            results[f"{name}_{count}"] = await self._time_crowd(name, count)
        print("RESULTS", json.dumps(results))
        self.get_tree().quit()

    def _time_loop(self, name: str, count: int) -> Samples:
        """Nanoseconds for each operation, with its turn of the loop."""
        samples: Samples = {"Python": [], "GDScript": []}
        for _ in range(ROUNDS):
            for language, taken in samples.items():
                player = self.get_node(language)
                start = time.thread_time_ns()
                player.call(name, count)
                taken.append((time.thread_time_ns() - start) / count)
        return samples

    async def _time_crowd(self, name: str, count: int) -> Samples:
        """Nanoseconds of a whole frame, for each scripted node."""
        crowds = {"Python": _crowd(f"{name}.py", count), "GDScript": _crowd(f"{name}.gd", count)}
        samples: Samples = {language: [] for language in crowds}
        for crowd in crowds.values():
            self.add_child(crowd)
        for _ in range(ROUNDS):
            for language, taken in samples.items():
                for other, crowd in crowds.items():
                    crowd.propagate_call("set_process", [other == language])
                taken.append(await self._time_frames() / count)
        for crowd in crowds.values():
            crowd.free()
        return samples

    async def _time_frames(self) -> float:
        for _ in range(2):
            await self.get_tree().process_frame
        start = time.thread_time_ns()
        for _ in range(FRAMES):
            await self.get_tree().process_frame
        return (time.thread_time_ns() - start) / FRAMES


def _crowd(file: str, count: int) -> Node:
    crowd = Node()
    script: Any = load(f"res://{file}")
    for _ in range(count):
        crowd.add_child(script.new())
    return crowd
