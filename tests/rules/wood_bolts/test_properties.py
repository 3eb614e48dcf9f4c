"""What holds in every position that seeded play reaches on the campaign's levels."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.rules.outcome import Refusal
from scripts.rules.prng import Prng
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.physics.body import BALANCED
from scripts.rules.wood_bolts.physics.world import MAX_STEPS
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.shape import SCREW_RADIUS
from scripts.rules.wood_bolts.state import LOST, Move, hole_set, holes_in, is_fixed
from tools.levels.wood_bolts.campaign import NUMBERS, campaign_level
from tools.levels.wood_bolts.players import greedy_player

games = given(st.sampled_from(NUMBERS), st.integers(0, 1 << 32))
quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def played(board, seed):
    """The position before each move, the move, and the position after it."""
    state, random = board.start, Prng(seed)
    for _ in range(15):
        if state.won or (move := greedy_player(board, state, random)) is None:
            return
        after = board.after(state, move)
        yield state, move, after
        state = after


def depth_in(plank, pose, cell):
    dx, dy = cell[0] - pose.x, cell[1] - pose.y
    local = dx * pose.cos + dy * pose.sin, dy * pose.cos - dx * pose.sin
    return SCREW_RADIUS - plank.shape.distance(*local)


@pytest.mark.slow
@quick
@games
def test_watching_skipping_and_remembering_a_move_give_the_same_state(number, seed):
    board = Board(campaign_level(number))
    for game in (seed, seed + 1):
        for before, move, after in played(board, game):
            motion = board.motion(before, move)
            for _ in range(seed % 40):
                next(motion, None)
            assert motion.finish() == after


@pytest.mark.slow
@quick
@games
def test_no_screw_is_lost_and_none_ends_inside_solid_wood(number, seed):
    level = campaign_level(number)
    for _, _, state in played(Board(level), seed):
        assert len(set(state.screws)) == len(level.screws)
        for plank, pose in zip(level.planks, state.planks, strict=True):
            if pose:
                assert not pose.pins & ~hole_set(state.screws)
                others = holes_in(hole_set(state.screws) & ~pose.pins)
                assert all(depth_in(plank, pose, level.holes[s]) < 0.06 for s in others)


@pytest.mark.slow
@quick
@games
def test_fixed_planks_never_move_and_fallen_ones_never_return(number, seed):
    for before, _, after in played(Board(campaign_level(number)), seed):
        for old, new in zip(before.planks, after.planks, strict=True):
            assert old or not new
            if new and is_fixed(new.pins):
                assert new[:4] == old[:4]


@quick
@games
def test_nothing_rests_in_the_air(number, seed):
    level = campaign_level(number)
    board = Board(level)
    for _, _, state in played(board, seed):
        present = [(i, level.planks[i], pose) for i, pose in enumerate(state.planks) if pose]
        for index, plank, pose in present:
            others = [other for i, other, at in present if i != index and at != LOST]
            has_neighbour = any(
                other.layer == plank.layer or other.is_marble or plank.is_marble for other in others
            )
            leans = board.cover(index, pose).touching & hole_set(state.screws)
            is_locked = plank.spring and pose.pins and pose.cos * pose.sin == 0
            if not (is_fixed(pose.pins) or has_neighbour or leans or is_locked or pose == LOST):
                (x, y), *_ = [level.holes[pin] for pin in holes_in(pose.pins)]
                arm = complex(pose.x - x, pose.y - y)
                pull = complex(*level.magnet) - complex(x, y) if plank.iron else -1j
                along_pull = arm * abs(pull) / pull
                hangs = abs(along_pull.imag) < 0.03 and along_pull.real > 0
                assert hangs or abs(arm) < 2 * BALANCED


@pytest.mark.slow
@quick
@games
def test_motion_ends_well_before_the_step_cap(number, seed):
    board = Board(campaign_level(number))
    for before, move, _ in played(board, seed):
        assert len(list(board.motion(before, move))) < MAX_STEPS * 2 // 3


@pytest.mark.slow
@quick
@games
def test_the_listed_moves_are_exactly_those_that_are_accepted(number, seed):
    board = Board(campaign_level(number))
    holes = range(len(board.level.holes))
    for _, _, state in list(played(board, seed))[-2:]:
        accepted = [(a, b) for a in holes for b in holes if not board.refusal(state, Move(a, b))]
        assert board.moves(state) == accepted


@pytest.mark.slow
@quick
@games
def test_undo_redo_restart_and_a_save_restore_every_state_exactly(number, seed):
    level = campaign_level(number)
    puzzle = Puzzle(WoodBoltsRules(), level)
    states = [puzzle.state]
    for _, move, after in played(Board(level), seed):
        assert not isinstance(puzzle.play(move), Refusal)
        states.append(after)
    puzzle.restart(undoable=True)
    states.append(states[0])
    puzzle = Puzzle.from_json(WoodBoltsRules(), json.loads(json.dumps(puzzle.to_json())))
    assert puzzle.level == level
    for state in reversed(states):
        assert puzzle.state == state
        puzzle.undo()
    for state in states:
        assert puzzle.state == state
        puzzle.redo()
