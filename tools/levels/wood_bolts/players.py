"""Simple players, whose win rates measure a level."""

from collections.abc import Callable

from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.estimates import MoveEstimates, cost_of, move_of
from scripts.rules.wood_bolts.state import Move, State

Player = Callable[[Board, State, Prng], Move | None]

MOVES_PER_PAR = 3


def random_player(board: Board, state: State, random: Prng) -> Move | None:
    targets = board.open_holes(state)
    return Move(random.choice(state.screws), random.choice(targets)) if targets else None


def greedy_player(board: Board, state: State, random: Prng) -> Move | None:
    """Frees a plank whenever one move can, and otherwise moves at random."""
    targets = board.open_holes(state)
    freeing = [
        Move(pose.pins.bit_length() - 1, target)
        for plank, pose in enumerate(state.planks)
        if pose is not None and pose.pins.bit_count() == 1
        for target in targets
        if not board.cover(plank, pose).aligned >> target & 1
    ]
    return random.choice(freeing) if freeing else random_player(board, state, random)


def hasty_player(board: Board, state: State, random: Prng) -> Move | None:
    """Knows pins and clear holes as the solver does, but foresees no swing and never undoes."""
    guesses = MoveEstimates(board, state).guesses()
    blurred = [(cost_of(guess) + random.below(6), move_of(guess)) for guess in guesses]
    return min(blurred)[1] if blurred else None


def win_rate(board: Board, player: Player, par: int, games: int) -> float:
    moves = MOVES_PER_PAR * par
    return sum(_wins(board, player, Prng(seed), moves) for seed in range(games)) / games


def wander(board: Board, moves: int, random: Prng) -> State:
    """The position after some random moves from the start, or fewer if none is left."""
    state = board.start
    for _ in range(moves):
        move = random_player(board, state, random)
        if move is None:
            break
        after = board.after(state, move)
        if not after.won:
            state = after
    return state


def _wins(board: Board, player: Player, random: Prng, moves: int) -> bool:
    state = board.start
    for left in range(moves, 0, -1):
        pins = 0
        for pose in state.planks:
            pins |= pose.pins if pose else 0
        move = player(board, state, random) if pins.bit_count() <= left else None
        if move is None:
            return False
        state = board.after(state, move)
        if state.won:
            return True
    return False
