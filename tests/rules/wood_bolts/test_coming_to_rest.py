"""Planks neither creep nor jam under the newest rules, and older rules stay as they were."""

from dataclasses import replace

import pytest

from scripts.rules.prng import Prng
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.level_file import level_path, read_level
from scripts.rules.wood_bolts.motion import FRAME_SECONDS
from scripts.rules.wood_bolts.physics.world import MAX_STEPS
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.state import RULES_VERSION, Move
from tests.rules.wood_bolts.fingerprints import AWKWARD_LINES
from tests.rules.wood_bolts.workbench import wins
from tools.levels.wood_bolts.campaign import NUMBERS, PROJECT, campaign_level
from tools.levels.wood_bolts.players import greedy_player, hasty_player

JAMMED_PLANK = 1


def moves_between(level, cells):
    return [Move(*map(level.holes.index, ends)) for ends in cells]


def last_motion(level, cells):
    """The frames of a line's last move, and the state after it."""
    board = Board(level)
    state = board.start
    for move in moves_between(level, cells):
        assert board.refusal(state, move) is None
        motion = board.motion(state, move)
        frames = list(motion)
        state = motion.finish()
    return frames, state


def under_rules_1(level):
    return replace(level, rules_version=1)


def from_its_file(number):
    return read_level((PROJECT / level_path(number)).read_bytes(), "")


@pytest.mark.parametrize("load", [campaign_level, from_its_file])
def test_a_plank_that_hangs_on_a_turning_one_comes_to_rest(load):
    frames, state = last_motion(load(27), AWKWARD_LINES[27])
    assert len(frames) * FRAME_SECONDS < 4
    for index, pose in frames[-1].poses.items():
        assert pose == pytest.approx(frames[-5].poses[index], abs=0.005)
    assert state.planks[5].x == pytest.approx(3, abs=0.01), "it hangs straight under the screw"


@pytest.mark.parametrize("load", [campaign_level, from_its_file])
def test_a_plank_that_only_friction_would_hold_between_two_screws_falls(load):
    _, state = last_motion(load(30), AWKWARD_LINES[30])
    assert state.planks[JAMMED_PLANK] is None


def test_rules_1_keep_their_creep_and_their_jam():
    assert len(last_motion(under_rules_1(campaign_level(27)), AWKWARD_LINES[27])[0]) == MAX_STEPS
    assert last_motion(under_rules_1(campaign_level(30)), AWKWARD_LINES[30])[1].planks[JAMMED_PLANK]


@pytest.mark.slow
def test_a_level_whose_solution_needs_a_jam_is_played_under_rules_1():
    level = from_its_file(49)
    assert not wins(Board(replace(level, rules_version=2)), level.solution)
    assert Board(level).rules_version == 1
    assert wins(Board(level), level.solution)


@pytest.mark.parametrize("version", [1, 2])
def test_an_attempt_goes_on_under_the_rules_that_it_began_with(version):
    puzzle = Puzzle(WoodBoltsRules(), replace(campaign_level(30), rules_version=version))
    for move in moves_between(puzzle.level, AWKWARD_LINES[30]):
        puzzle.play(move)
        puzzle = Puzzle.from_json(WoodBoltsRules(), puzzle.to_json())
    assert puzzle.to_json()["rules"] == version
    assert (puzzle.state.planks[JAMMED_PLANK] is None) == (version == 2)


def test_a_saved_board_with_no_move_takes_the_newest_rules():
    saved = Puzzle(WoodBoltsRules(), under_rules_1(campaign_level(3))).to_json()
    assert Puzzle.from_json(WoodBoltsRules(), saved).to_json()["rules"] == RULES_VERSION


@pytest.mark.slow
def test_in_thousands_of_moves_nothing_stays_in_motion_for_six_seconds():
    longest = 0
    for number in NUMBERS:
        board = Board(campaign_level(number))
        for seed, player in enumerate((greedy_player, hasty_player) * 2):
            state = board.start
            random = Prng(seed)
            for _ in range(25):
                if state.won or (move := player(board, state, random)) is None:
                    break
                motion = board.motion(state, move)
                longest = max(longest, len(list(motion)))
                state = motion.finish()
    assert 1 < longest * FRAME_SECONDS < 6
