"""Which planks a screw holds, and what moving it does before anything falls."""

from collections.abc import Callable

from scripts.rules.wood_bolts.cover import Cover
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.state import Move, Pose, State, hole_set, is_fixed


def start_state(level: Level) -> State:
    poses = []
    for plank in level.planks:
        pins = hole_set(hole for hole in level.screws if level.holes[hole] in plank.holes)
        poses.append(Pose(plank.shape.centre[0], plank.shape.centre[1], 1.0, 0.0, pins))
    return State(level.screws, tuple(poses))


def planks_by_layer(level: Level) -> dict[int, list[int]]:
    layers: dict[int, list[int]] = {}
    for index, plank in enumerate(level.planks):
        layers.setdefault(plank.layer, []).append(index)
    return layers


def move_screw(
    level: Level, state: State, move: Move, find_cover: Callable[[int, Pose], Cover]
) -> tuple[State, dict[int, list[int]]]:
    """The position before anything falls, and by layer the planks that have lost a support."""
    source = 1 << move.source
    target = 1 << move.target
    poses = list(state.planks)
    woken: dict[int, list[int]] = {}
    for plank, pose in enumerate(state.planks):
        if pose is None:
            continue
        cover = find_cover(plank, pose)
        pins = pose.pins & ~source | cover.aligned & target
        if pins != pose.pins:
            poses[plank] = Pose(pose.x, pose.y, pose.cos, pose.sin, pins)
        if (pose.pins | cover.touching) & source and not is_fixed(pins):
            woken.setdefault(level.planks[plank].layer, []).append(plank)
    screws = list(state.screws)
    screws[screws.index(move.source)] = move.target
    return State(tuple(screws), tuple(poses)), woken
