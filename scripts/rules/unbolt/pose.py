"""What a scene shows of a state beside its bolts: the figure's pose, and the cat's order."""

from dataclasses import dataclass

from scripts.rules.unbolt.figure import Pose
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State, bolts_left, is_won


@dataclass(frozen=True, slots=True)
class Delivery:
    used: tuple[int, ...]
    """The bolts that the cat has built in, in the order's order."""
    dish: tuple[int | None, ...]
    """The spare in each slot. A spare keeps its slot until the cat takes it."""


def pose_of(level: Level, state: State) -> Pose:
    assert level.figure is not None
    gone: list[str] = []
    left = level.all_bolts
    for bolt in state.removed:
        left ^= 1 << bolt
        gone += [
            part
            for part, bolts in level.fastenings.items()
            if bolts and not bolts & left and part not in gone
        ]
    mechanism = level.mechanism
    tilts = {
        arm.name: mechanism.tilt(sides, bolts_left(level, state))
        for arm, sides in zip(level.figure.arms, mechanism.arms, strict=True)
    }
    return Pose(tuple(gone), tilts, state.turn, is_won(level, state))


def delivery_of(level: Level, state: State) -> Delivery:
    used: list[int] = []
    dish: list[int | None] = [None] * level.dish
    for bolt in state.removed if level.order else ():
        if level.colors[bolt] != level.order[len(used)]:
            dish[dish.index(None)] = bolt
            continue
        used.append(bolt)
        for wanted in level.order[len(used) :]:
            spares = [each for each in dish if each is not None and level.colors[each] == wanted]
            if not spares:
                break
            used.append(spares[0])
            dish[dish.index(spares[0])] = None
    return Delivery(tuple(used), tuple(dish))
