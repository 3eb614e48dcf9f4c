"""Proves a blueprint: finds its shortest solution, and checks that it needs no luck."""

from collections.abc import Sequence
from dataclasses import replace

from scripts.rules.fields import FieldError
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.codec import decode_level, encode_level
from scripts.rules.wood_bolts.generator_v1.sketch import SketchError
from scripts.rules.wood_bolts.level import Difficulty, Level
from scripts.rules.wood_bolts.motion import Impact
from scripts.rules.wood_bolts.solver import Line, Unsolved
from scripts.rules.wood_bolts.state import Move
from tools.levels.wood_bolts.baker import GAMES
from tools.levels.wood_bolts.blueprints import Blueprint, build, mirror_plank
from tools.levels.wood_bolts.players import greedy_player, random_player, win_rate
from tools.levels.wood_bolts.shortest import find_shortest

SEARCH_BUDGET = 5_000_000
CACHE_SIZE = 50_000

_NUDGE = 0.05
_LINES_WATCHED = 6


def prove(blueprint: Blueprint) -> Level:
    """The level with its solution and its win rates. Raises SketchError, with the cause."""
    try:
        level = check(build(blueprint))
    except (FieldError, SketchError) as error:
        raise SketchError(f"{blueprint.name}: {error}") from None
    board = Board(level, CACHE_SIZE)
    lines = find_shortest(board, SEARCH_BUDGET)
    if isinstance(lines, Unsolved):
        cause = "cannot be won" if lines.exhausted else "is too large to be searched"
        raise SketchError(f"{blueprint.name}: it {cause}")
    line = choose_line(board, lines)
    if line is None:
        raise SketchError(f"{blueprint.name}: its shortest solutions need luck")
    level = replace(level, solution=line)
    rates = (win_rate(board, player, level.par, GAMES) for player in (random_player, greedy_player))
    return replace(level, difficulty=Difficulty(*rates))


def check(level: Level) -> Level:
    """Put a level that has no solution yet through the checks of a level file."""
    decode_level(encode_level(replace(level, solution=(Move(0, 0),))))
    return level


def choose_line(board: Board, lines: Sequence[Line]) -> Line | None:
    """The line that is easiest to foresee: it needs no luck, and has the fewest bumps."""
    variants = variant_boards(board.level)
    sure = [line for line in lines if all(wins(variant, line) for variant in variants)]
    spread = sure[:: len(sure) // _LINES_WATCHED + 1]
    return min(spread, key=lambda line: count_bumps(board, line), default=None)


def count_bumps(board: Board, line: Line) -> int:
    """A bump of hardware counts three times, since the player must foresee where that goes."""
    bumps = 0
    state = board.start
    for move in line:
        motion = board.motion(state, move)
        for event in (event for frame in motion for event in frame.events):
            if isinstance(event, Impact):
                struck = (i for i in (event.plank, event.other_plank) if i is not None)
                bumps += 3 if any(board.level.planks[i].is_hardware for i in struck) else 1
        state = motion.finish()
    return bumps


def variant_boards(level: Level) -> list[Board]:
    """The level's mirror image, and the level with its marbles moved a hair.

    A line that fails on one of them needs luck, such as the way that a balanced piece topples.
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
    return [Board(variant) for variant in variants]


def _with_marbles_moved(level: Level, shift: float) -> Level:
    planks = (replace(p, at=p.at and (p.at[0] + shift, p.at[1])) for p in level.planks)
    return replace(level, planks=tuple(planks))


def wins(board: Board, line: Line) -> bool:
    state = board.start
    for move in line:
        if board.refusal(state, move):
            break
        state = board.after(state, move)
    return state.won
