"""Finds where a plank can come to rest. A pocket anywhere else would never be filled."""

from collections import deque
from dataclasses import replace
from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.outcome import Outcome
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.homes import fits_pocket
from scripts.rules.wood_bolts.level import Home, Level
from scripts.rules.wood_bolts.maker.draft import with_piece
from scripts.rules.wood_bolts.maker.editing import apply
from scripts.rules.wood_bolts.maker.edits import SetPocket
from scripts.rules.wood_bolts.maker.proving import board_of
from scripts.rules.wood_bolts.solver import position_key
from scripts.rules.wood_bolts.state import Move, Pose, State

_WORK: Final = 6_000
_MOST: Final = 10


def next_pocket(draft: Level, index: int) -> Sliced[Home | None]:
    """The landing after the piece's present pocket. After the last comes none."""
    pockets = yield from find_landings(draft, index)
    home = draft.planks[index].home
    following = pockets.index(home) + 1 if home is not None and home in pockets else 0
    return pockets[following] if following < len(pockets) else None


def find_landings(draft: Level, index: int) -> Sliced[list[Home]]:
    """Pockets that the plank can reach. Those that need no other plank's screw come first."""
    plain = with_piece(draft, index, replace(draft.planks[index], home=None))
    pockets: list[Home] = []
    yield from _explore(plain, index, pockets, every_screw=False)
    yield from _explore(plain, index, pockets, every_screw=True)
    return pockets


def _explore(plain: Level, index: int, pockets: list[Home], every_screw: bool) -> Sliced[None]:
    plank = plain.planks[index]
    board = board_of(plain)
    queue = deque([board.start])
    seen = {position_key(board.start)}
    tried = [Home(plank.shape.centre[0], plank.shape.centre[1]), *pockets]
    while queue:
        state = queue.popleft()
        for move in board.moves(state) if every_screw else _moves_about(board, state, index):
            if board.work > _WORK or len(pockets) >= _MOST:
                return
            after = yield from board.settle(state, move)
            yield
            pose = after.planks[index]
            if pose is None or after.lost or position_key(after) in seen:
                continue
            seen.add(position_key(after))
            queue.append(after)
            if not any(fits_pocket(plank.shape, pose, pocket) for pocket in tried):
                tried.append(_rounded(pose))
                if isinstance(apply(plain, SetPocket(index, tried[-1])), Outcome):
                    pockets.append(tried[-1])


def _moves_about(board: Board, state: State, index: int) -> list[Move]:
    others = 0
    own = 0
    for number, pose in enumerate(state.planks):
        if pose is not None and number == index:
            own = pose.pins
        elif pose is not None:
            others |= pose.pins
    movable = own | ~others
    return [move for move in board.moves(state) if movable >> move.source & 1]


def _rounded(pose: Pose) -> Home:
    """Adding zero turns a negative zero into a plain one."""
    x, y = round(pose.x, 3) + 0.0, round(pose.y, 3) + 0.0
    return Home(x, y, round(pose.cos, 4) + 0.0, round(pose.sin, 4) + 0.0)
