"""Judges a draft. It searches under the newest rules, by which the campaign plays a new file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from scripts.rules.fields import Field, FieldError
from scripts.rules.jobs import Sliced
from scripts.rules.json_file import Json
from scripts.rules.maker.verdict import Impossible, Remark, Solvable, Unfinished, Unsure, Verdict
from scripts.rules.phrase import Phrase
from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.board import Board, choose_rules_version
from scripts.rules.wood_bolts.codec import MAX_SOLUTION, decode_solution, encode_level
from scripts.rules.wood_bolts.estimates import MoveEstimates
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.maker.faults import find_missing
from scripts.rules.wood_bolts.solver import Line, Unsolved, solve
from scripts.rules.wood_bolts.state import RULES_VERSION, Move, State

PROOF_WORK: Final = 150_000
"""The limit on one search, or on one replay, in units of `Board.work`."""
SHORTENING_WORK: Final = 60_000


class _Survey:
    """What the positions of a search have in common."""

    def __init__(self, start: State) -> None:
        self.never_gone = set(range(len(start.planks)))
        self.fewest_left = sorted(self.never_gone)

    def visit(self, state: State) -> None:
        left = [index for index, pose in enumerate(state.planks) if pose is not None]
        self.never_gone.intersection_update(left)
        if len(left) < len(self.fewest_left):
            self.fewest_left = left


def board_of(draft: Level, version: int = RULES_VERSION) -> Board:
    return Board(replace(draft, rules_version=version))


def prove(draft: Level, known: Json | None = None, work: int = PROOF_WORK) -> Sliced[Verdict]:
    missing = yield from find_missing(draft)
    if missing is not None:
        return Unfinished(missing)
    board = board_of(draft)
    yield
    given = _read_line(draft, known)
    line = yield from _winning_part(board, given)
    if line is not None:
        return _proof(board, line)
    if not board.open_holes(board.start):
        covered = tuple(cell for i, cell in enumerate(draft.holes) if i not in draft.screws)
        return Impossible(Remark(Phrase(_("No screw can move. Drill an empty hole.")), covered))
    survey = _Survey(board.start)
    found = yield from solve(board, board.start, work, visit=survey.visit)
    if not isinstance(found, Unsolved):
        return _proof(board, found) if len(found) <= MAX_SOLUTION else Unsure()
    # A released level may rely on the first rules, and its solution then has it played by them.
    if not draft.has_hardware:
        older = board_of(draft, 1)
        line = yield from _winning_part(older, given)
        if line is not None:
            return _proof(older, line)
    return _impossible(draft, survey) if found.exhausted else Unsure()


def improve(draft: Level, proof: Solvable, work: int = SHORTENING_WORK) -> Sliced[Solvable]:
    if proof.is_best:
        return proof
    version = yield from choose_rules_version(
        replace(draft, solution=_read_line(draft, proof.level))
    )
    board = board_of(draft, version)
    while True:
        found = yield from solve(board, board.start, work - board.work, shorter_than=proof.par)
        if isinstance(found, Unsolved):
            return replace(proof, is_best=found.exhausted)
        proof = _proof(board, found)
        if proof.is_best:
            return proof


def replay(draft: Level, moves: Sequence[Move]) -> Sliced[Solvable | None]:
    missing = yield from find_missing(draft)
    if missing is not None:
        return None
    board = board_of(draft)
    line = yield from _winning_part(board, tuple(moves[:MAX_SOLUTION]))
    return None if line is None else _proof(board, line)


def _read_line(draft: Level, known: Json | None) -> Line:
    try:
        return decode_solution(draft, Field(known).member("solution"))
    except FieldError:
        return ()


def _winning_part(board: Board, line: Line) -> Sliced[Line | None]:
    """The moves up to the win, if there is one."""
    state = board.start
    for count, move in enumerate(line, 1):
        if board.refusal(state, move) is not None or board.work > PROOF_WORK:
            break
        state = yield from board.settle(state, move)
        yield
        if state.won:
            return line[:count]
    return None


def _proof(board: Board, line: Line) -> Solvable:
    is_best = len(line) <= MoveEstimates(board, board.start).fewest_moves
    file = encode_level(replace(board.level, solution=line))
    return Solvable(file, len(line), is_best, board.level.rules_version)


def _impossible(draft: Level, survey: _Survey) -> Impossible:
    stuck = sorted(survey.never_gone)
    homeless = [index for index in stuck if draft.planks[index].home is not None]
    if homeless:
        text = _("No order of moves brings the marked pieces home.")
        return Impossible(Remark(Phrase(text), tuple(homeless)))
    if stuck:
        text = _("No order of moves frees the marked planks. Try another empty hole.")
        return Impossible(Remark(Phrase(text), tuple(stuck)))
    text = _("Even the best play leaves pieces, such as the marked ones.")
    return Impossible(Remark(Phrase(text), tuple(survey.fewest_left)))
