"""What the coach teaches: the moves and the layers in the first levels, and hardware anywhere."""

from collections.abc import Sequence

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.text import translatable
from scripts.rules.wood_bolts.homes import holes_to_empty
from scripts.rules.wood_bolts.level import Level, Plank
from scripts.rules.wood_bolts.state import LOST, State, holes_in

_LAST_LESSON = 5
_FEW_PIECES = 3
_CLUB_LEVEL = "Golf"  # It is the one level whose marble needs no ramp.


def has_lesson(puzzle: PuzzleId | None) -> bool:
    return puzzle is not None and puzzle.mode is Mode.CAMPAIGN and puzzle.number <= _LAST_LESSON


def lesson(level: int, moves: int, *, holding: bool, pointing: bool) -> str:
    """The untranslated text, in which {button} and {layers} stand for controls."""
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
        case 5 if moves == 0 and not holding:
            return translatable("Press {layers} to see one layer after another.")
    return ""


def hardware_lesson(level: Level, state: State, moves: int) -> str:
    """Any level may be a player's first with a piece, so each explains its pieces, one a move."""
    pieces = [plank for plank, pose in zip(level.planks, state.planks, strict=True) if pose]
    if not any(piece.is_hardware for piece in pieces):
        is_first_meeting = len(level.planks) <= _FEW_PIECES
        return translatable("Now drop the planks.") if is_first_meeting else ""
    texts, relevant = _explain(level, level.planks), _explain(level, pieces)
    # The last text stays for one more move, and that of a piece which has gone is passed over.
    return next((text for text in (*texts, texts[-1])[moves:] if text in relevant), "")


def _explain(level: Level, pieces: Sequence[Plank]) -> list[str]:
    texts = []
    if any(piece.spring for piece in pieces):
        texts.append(
            translatable("Each time it is left on one screw, a spring makes a quarter turn.")
        )
    if any(piece.iron for piece in pieces):
        texts.append(translatable("Iron falls toward the magnet. Clear its way there."))
    has_marble = any(piece.is_marble for piece in pieces)
    if has_marble and level.name == _CLUB_LEVEL:
        texts.append(translatable("Clear the club's path, and its swing strikes the marble."))
    elif has_marble:
        texts.append(translatable("Roll the marble into its cup. A plank on a screw makes a ramp."))
    plates = [piece for piece in pieces if piece.is_plate]
    if any(_ends_on_a_new_pivot(level, plate) for plate in plates):
        texts.append(translatable("Get the plate to its pocket. Any of its holes can be a pivot."))
    elif plates:
        texts.append(translatable("Make the plate stop in its pocket. Parked screws can catch it."))
    return texts


def cause_of_loss(level: Level, state: State) -> str:
    if not state.lost:
        return ""
    if level.planks[state.planks.index(LOST)].is_marble:
        return translatable("A marble fell off the board.")
    return translatable("A plate fell off the board.")


def _ends_on_a_new_pivot(level: Level, plate: Plank) -> bool:
    in_pocket = holes_in(~holes_to_empty(level, plate))
    return any(
        level.holes[hole] not in plate.holes or hole not in level.screws for hole in in_pocket
    )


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
