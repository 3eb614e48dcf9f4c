"""The joints of a figure, which follow the tilts of its arms and the turn of its rings."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from godot import Basis, Node3D, Transform3D, Tween, Vector3, lerpf

from scripts.unbolt.piece import Motion

_MOVE_SECONDS = 0.28
"""Bolts must be where the rules say before a quick player's next tap."""
_SWAY_SECONDS = 1.1
_SWAY_RADIANS = 0.06


class _Joint:
    def __init__(self, entry: Mapping[str, Any], parent: Node3D) -> None:
        self.node = Node3D.new()
        parent.add_child(self.node)
        self.arm: str | None = entry.get("arm")
        self.sways: bool = entry.get("sways", False)
        self._entry = entry
        self._pivot = Vector3(*entry["pivot"])

    def turn(self, notches: float) -> None:
        angle = math.radians(self._entry["degrees"] * notches)
        self._place(Basis(Vector3(*self._entry["axis"]), angle), 0.0)

    def tip(self, tilt: float, sway: float) -> None:
        lift, roll, stretch = self._entry["tipped"][tilt > 0]
        share = abs(tilt)
        rolled = Basis(Vector3.BACK, math.radians(roll * share) + sway * self.sways)
        self._place(rolled.scaled(Vector3(1, lerpf(1.0, stretch, share), 1)), lift * share)

    def _place(self, basis: Basis, lift: float) -> None:
        origin = self._pivot - basis * self._pivot + Vector3(0, lift, 0)
        self.node.transform = Transform3D(basis, origin)


class Rig:
    """Whatever rides on a joint keeps the coordinates that it has with the figure at rest."""

    def __init__(self, entries: Sequence[Mapping[str, Any]], root: Node3D) -> None:
        self.nodes = [root]
        """By the numbers that the figure's data gives them. Number 0 never moves."""
        self._joints: dict[str | None, list[_Joint]] = {}
        for entry in entries:
            joint = _Joint(entry, self.nodes[entry.get("parent", 0)])
            self.nodes.append(joint.node)
            self._joints.setdefault(joint.arm, []).append(joint)
        self._goals = dict.fromkeys(self._joints, 0)
        self._values = dict.fromkeys(self._joints, 0.0)
        self._tweens: dict[str | None, Tween] = {}

    def drive(self, arm: str | None, goal: int, motion: Motion) -> bool:
        """Tip an arm, or with no arm turn the rings. Returns whether the goal is a new one."""
        if arm not in self._joints or (goal == self._goals[arm] and motion is not Motion.SNAP):
            return False
        self._goals[arm] = goal
        if running := self._tweens.pop(arm, None):
            running.kill()
        if motion is not Motion.FULL:
            self._set(arm, goal)
            return True
        start = self._values[arm]

        def advance(seconds: float) -> None:
            share = _overshoot(min(seconds / _MOVE_SECONDS, 1.0))
            sway = math.sin(seconds * 11) * (1 - seconds / _SWAY_SECONDS) ** 2 * _SWAY_RADIANS
            self._set(arm, lerpf(start, goal, share), sway * math.copysign(1, goal - start))

        seconds = _SWAY_SECONDS if arm else _MOVE_SECONDS
        self._tweens[arm] = tween = self.nodes[0].create_tween()
        tween.tween_method(advance, 0.0, seconds, seconds)
        return True

    def _set(self, arm: str | None, value: float, sway: float = 0.0) -> None:
        self._values[arm] = value
        for joint in self._joints[arm]:
            if arm is None:
                joint.turn(value)
            else:
                joint.tip(value, sway)


def _overshoot(time: float) -> float:
    left = time - 1
    return 1 + left * left * (2.5 * left + 1.5)
