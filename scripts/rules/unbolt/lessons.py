"""What a new player still has to be told. A lesson ends when the player has done the thing."""

from collections.abc import Set
from enum import StrEnum, auto

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.play import Reason, State, blockers, bolts_left, is_won, obstacle_on

_MOVES_PER_LESSON = 2


class Lesson(StrEnum):
    PICK_TOOL = auto()
    UNSCREW = auto()
    TURN = auto()
    STRAP = auto()
    SLEEVE = auto()
    PADLOCK = auto()
    PAR = auto()
    SWEEP = auto()
    COVER = auto()
    BALANCE = auto()
    HEAVY = auto()
    CLOCKWORK = auto()
    COUNTDOWN = auto()
    ORDER = auto()
    DISH = auto()


def learnt_in(level: Level, state: State) -> set[Lesson]:
    """The lessons that this position proves the player to have learnt."""
    learnt = {Lesson.UNSCREW} if state.removed else set()
    for lesson, bolts in _bolts_by_obstacle(level).items():
        if any(not blockers(level, state, bolt) for bolt in bolts):
            learnt.add(lesson)
    if is_won(level, state):
        learnt.update(_mechanisms_in(level))
        # A player who wins by tapping is not told about sweeping again.
        learnt |= {Lesson.SWEEP, Lesson.PAR} if level.has_obstacles else {Lesson.SWEEP}
    return learnt


def next_lesson(level: Level, state: State, has_tool: bool, learnt: Set[str]) -> Lesson | None:
    if is_won(level, state):
        return None
    if Lesson.UNSCREW not in learnt and not (has_tool and level.has_mechanism):
        return Lesson.UNSCREW if has_tool else Lesson.PICK_TOOL
    if unknown := [lesson for lesson in _mechanisms_in(level) if lesson not in learnt]:
        return unknown[len(state.removed) // _MOVES_PER_LESSON % len(unknown)]
    due = [lesson for lesson, bolts in _bolts_by_obstacle(level).items() if bolts]
    if level.plates:
        due.append(Lesson.TURN)
    if level.has_obstacles:
        due.append(Lesson.PAR)
    if has_tool:
        due.append(Lesson.SWEEP)
    return next((each for each in due if each not in learnt), None)


def example_for(level: Level, state: State, lesson: Lesson | None) -> int | None:
    """The held bolt that a lesson about an obstacle points at: the one that is soonest freed."""
    if lesson is Lesson.BALANCE:
        left = bolts_left(level, state)
        return next(bolts_in(level.mechanism.raised(left) & left), None)
    bolts = _bolts_by_obstacle(level).get(lesson, ()) if lesson else ()
    held = [bolt for bolt in bolts if blockers(level, state, bolt)]
    # The arrows of a raised bolt would point at what outweighs it, which is another lesson.
    held = [bolt for bolt in held if obstacle_on(level, state, bolt) is not Reason.RAISED]
    return min(held, key=lambda bolt: len(_bolts_in_the_way(level, state, bolt)), default=None)


def _bolts_in_the_way(level: Level, state: State, bolt: int) -> set[int]:
    found: set[int] = set()
    waiting = [bolt]
    while waiting:
        new = set(blockers(level, state, waiting.pop())) - found
        found |= new
        waiting += new
    return found


def _mechanisms_in(level: Level) -> list[Lesson]:
    """These take a whole level to learn, so their lessons take turns until it is won."""
    present = {
        Lesson.ORDER: level.order,
        Lesson.COVER: level.covers,
        Lesson.DISH: level.order,
        Lesson.BALANCE: level.figure and level.figure.arms,
        Lesson.HEAVY: level.heavy,
        Lesson.CLOCKWORK: level.figure and level.figure.rings,
        Lesson.COUNTDOWN: level.figure and level.figure.rings,
    }
    return [lesson for lesson, parts in present.items() if parts]


def _bolts_by_obstacle(level: Level) -> dict[Lesson, tuple[int, ...]]:
    return {
        Lesson.PADLOCK: level.padlocks,
        Lesson.SLEEVE: level.sleeves,
        Lesson.STRAP: tuple(strap.covers for strap in level.straps),
        Lesson.COVER: tuple(level.covers),
    }
