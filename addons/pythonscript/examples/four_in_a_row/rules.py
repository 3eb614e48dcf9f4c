"""The game without the engine. A position is the list of the columns played so far."""

from collections.abc import Sequence

COLUMNS, ROWS = 7, 6
Cell = tuple[int, int]


def discs(moves: Sequence[int]) -> dict[Cell, int]:
    """The player, 0 or 1, in each filled cell. Row 0 is the lowest."""
    return {(column, moves[:turn].count(column)): turn % 2 for turn, column in enumerate(moves)}


def winner(moves: Sequence[int]) -> int | None:
    board = discs(moves)
    for (column, row), player in board.items():
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
            if all(board.get((column + n * across, row + n * up)) == player for n in (1, 2, 3)):
                return player
    return None


def is_over(moves: Sequence[int]) -> bool:
    return winner(moves) is not None or len(moves) == COLUMNS * ROWS


def allows(moves: Sequence[int], player: int, column: int) -> bool:
    has_room = column in range(COLUMNS) and moves.count(column) < ROWS
    return has_room and player == len(moves) % 2 and not is_over(moves)
