"""What a new player still has to be told. A lesson ends when the player has done the thing."""

from collections.abc import Set
from enum import StrEnum, auto

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State, blockers, is_won


class Lesson(StrEnum):
    PICK_TOOL = auto()
    UNSCREW = auto()
    TURN = auto()
    STRAP = auto()
    SLEEVE = auto()
    PADLOCK = auto()
    PAR = auto()


def learnt_in(level: Level, state: State) -> set[Lesson]:
    """The lessons that this position proves the player to have learnt."""
    learnt = {Lesson.UNSCREW} if state.removed else set()
    for lesson, bolts in _bolts_by_obstacle(level).items():
        if any(not blockers(level, state, bolt) for bolt in bolts):
            learnt.add(lesson)
    return learnt | {Lesson.PAR} if is_won(level, state) else learnt


def next_lesson(level: Level, state: State, has_tool: bool, learnt: Set[str]) -> Lesson | None:
    if is_won(level, state):
        return None
    if Lesson.UNSCREW not in learnt:
        return Lesson.UNSCREW if has_tool else Lesson.PICK_TOOL
    obstacles = [lesson for lesson, bolts in _bolts_by_obstacle(level).items() if bolts]
    return next(
        (each for each in (*obstacles, Lesson.TURN, Lesson.PAR) if each not in learnt), None
    )


def _bolts_by_obstacle(level: Level) -> dict[Lesson, tuple[int, ...]]:
    return {
        Lesson.PADLOCK: level.padlocks,
        Lesson.SLEEVE: level.sleeves,
        Lesson.STRAP: tuple(strap.covers for strap in level.straps),
    }
