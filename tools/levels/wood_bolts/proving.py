"""Proves a blueprint: finds its shortest solution, and checks that it needs no luck."""

from dataclasses import replace

from scripts.rules.fields import FieldError
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.codec import decode_level, encode_level
from scripts.rules.wood_bolts.generator_v1.sketch import SketchError
from scripts.rules.wood_bolts.level import Difficulty, Level
from scripts.rules.wood_bolts.solver import Unsolved
from scripts.rules.wood_bolts.state import Move
from tools.levels.wood_bolts.baker import GAMES
from tools.levels.wood_bolts.blueprints import Blueprint, build, mirror_plank
from tools.levels.wood_bolts.players import greedy_player, random_player, win_rate
from tools.levels.wood_bolts.shortest import find_shortest

SEARCH_BUDGET = 5_000_000
CACHE_SIZE = 50_000

_NUDGE = 0.05


def prove(blueprint: Blueprint) -> Level:
    """The level with its solution and its win rates. Raises SketchError, with the cause."""
    try:
        level = check(build(blueprint))
    except (FieldError, SketchError) as error:
        raise SketchError(f"{blueprint.name}: {error}") from None
    board = Board(level, CACHE_SIZE)
    line = find_shortest(board, SEARCH_BUDGET)
    if isinstance(line, Unsolved):
        cause = "cannot be won" if line.exhausted else "is too large to be searched"
        raise SketchError(f"{blueprint.name}: it {cause}")
    level = replace(level, solution=line)
    if needs_luck(level):
        raise SketchError(f"{blueprint.name}: its shortest solution needs luck")
    rates = (win_rate(board, player, level.par, GAMES) for player in (random_player, greedy_player))
    return replace(level, difficulty=Difficulty(*rates))


def check(level: Level) -> Level:
    """Put a level that has no solution yet through the checks of a level file."""
    decode_level(encode_level(replace(level, solution=(Move(0, 0),))))
    return level


def needs_luck(level: Level) -> bool:
    """Whether the solution fails in the level's mirror image, or with its marbles moved a hair.

    A player could not foresee such a solution: it rests on which way a balanced piece topples.
    """
    last = level.columns - 1
    mirrored = replace(
        level,
        holes=tuple((last - x, y) for x, y in level.holes),
        planks=tuple(mirror_plank(plank, last) for plank in level.planks),
        magnet=level.magnet and (last - level.magnet[0], level.magnet[1]),
    )
    variants = [mirrored]
    if any(plank.is_marble for plank in level.planks):
        variants += [_with_marbles_moved(level, shift) for shift in (-_NUDGE, _NUDGE)]
    return not all(_solution_wins(variant) for variant in variants)


def _with_marbles_moved(level: Level, shift: float) -> Level:
    planks = (replace(p, at=p.at and (p.at[0] + shift, p.at[1])) for p in level.planks)
    return replace(level, planks=tuple(planks))


def _solution_wins(level: Level) -> bool:
    board = Board(level)
    state = board.start
    for move in level.solution:
        if board.refusal(state, move):
            break
        state = board.after(state, move)
    return state.won
