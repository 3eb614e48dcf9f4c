"""What the coach teaches in the first levels: the moves, and then the stacking order."""

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.text import translatable

_LAST_LESSON = 5


def has_lesson(puzzle: PuzzleId | None) -> bool:
    return puzzle is not None and puzzle.mode is Mode.CAMPAIGN and puzzle.number <= _LAST_LESSON


def lesson(level: int, moves: int, *, holding: bool, pointing: bool) -> str:
    """The untranslated text, in which {button} stands for the control that selects."""
    match level:
        case 1:
            return _first_lesson(moves, holding=holding, pointing=pointing)
        case 2 if moves == 0:
            return translatable("The plank on top is paler, and casts a shadow on the one below.")
        case 2:
            return translatable("Planks in different layers swing past each other.")
        case 3:
            return translatable("These two lie in one layer, so they can bump into each other.")
        case 4 if moves == 0:
            return translatable("One screw can hold planks in several layers.")
        case 5 if moves == 0 and pointing and not holding:
            return translatable("Pick a plank to see which others share its layer.")
    return ""


def _first_lesson(moves: int, *, holding: bool, pointing: bool) -> str:
    if moves >= 2:
        return translatable("With no screws, a plank falls. Drop them all!")
    if holding and pointing:
        return translatable("Now pick an empty hole.")
    if holding:
        return translatable("Now choose an empty hole and press {button}.")
    if moves:
        return translatable("On one screw, a plank swings. Move that one too.")
    if pointing:
        return translatable("Pick a screw to lift it.")
    return translatable("Choose a screw and press {button}.")
