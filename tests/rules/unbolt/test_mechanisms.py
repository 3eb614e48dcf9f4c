from dataclasses import replace

import pytest
from hypothesis import given, settings

from scripts.rules.jobs import finish
from scripts.rules.outcome import Outcome
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.rules import Hint, NoHint
from scripts.rules.unbolt import planner
from scripts.rules.unbolt.codec import decode_level, encode_level
from scripts.rules.unbolt.figure import Part
from scripts.rules.unbolt.generator_v2.search import Search
from scripts.rules.unbolt.lessons import Lesson, example_for, learnt_in, next_lesson
from scripts.rules.unbolt.play import (
    Reason,
    State,
    Unscrew,
    apply,
    free_bolts,
    holders,
    is_stuck,
    is_won,
    turns_to_wait,
)
from scripts.rules.unbolt.pose import Delivery, delivery_of, pose_of
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.unbolt.solver import with_solution
from tests.rules.unbolt.figures import figure, figure_draft, small_figures
from tests.rules.unbolt.levels import after, draft

SCALES = [((0, 1), (2, 3))]


def refusal(level, state, bolt):
    return apply(level, state, Unscrew(bolt, level.colors[bolt])).reason


def puzzle_after(level, *bolts):
    puzzle = Puzzle(UnboltRules(), finish(with_solution(level)))
    for bolt in bolts:
        assert isinstance(puzzle.play(Unscrew(bolt, level.colors[bolt])), Outcome)
    return puzzle


def test_the_lighter_side_rises_out_of_reach_until_the_arm_is_level_again():
    level = figure("rrbb", arms=SCALES)
    tipped = after(level, 0)
    assert pose_of(level, tipped).tilts == {"a0": 1}
    assert refusal(level, tipped, 1) is Reason.RAISED
    assert holders(level, tipped, 1) == [2, 3]
    assert free_bolts(level, after(level, 0, 2)) == [1, 3]


def test_a_heavy_bolt_weighs_as_much_as_two():
    level = figure("Rbb", arms=[((0,), (1, 2))])
    assert pose_of(level, State()).tilts == {"a0": 0}
    assert free_bolts(level, after(level, 1)) == [0]


def test_an_outer_arm_lifts_the_whole_of_an_inner_one():
    level = figure("rrrbg", arms=[((0, 1, 2), (3, 4)), ((3,), (4,))])
    assert free_bolts(level, State()) == [0, 1, 2]
    assert free_bolts(level, after(level, 0)) == [1, 2, 3, 4]


def test_any_bolt_turns_the_ring_by_a_notch():
    level = figure("rgbyr", ring=(4, (0,)))
    assert free_bolts(level, State()) == [0, 4]
    assert [turns_to_wait(level, State(), bolt) for bolt in range(5)] == [0, 3, 2, 1, 0]
    assert refusal(level, State(), 3) is Reason.HOODED
    assert free_bolts(level, after(level, 4)) == [3]


def test_a_ring_runs_on_while_no_bolt_can_be_reached():
    level = figure("rgbyr", ring=(4, (0,)))
    assert after(level, 0, 4, 2, 1).turn == 5
    assert free_bolts(level, after(level, 0, 4, 2, 1)) == [3]


def test_a_covered_bolt_waits_for_its_cover_and_for_what_that_waits_for():
    level = figure("rgb", under={0: [1]})
    parts = Part("p0"), Part("p1", after=("p2",)), Part("p2"), Part("bird", after=("p0",))
    level = replace(level, figure=replace(level.figure, parts=parts))
    assert refusal(level, after(level, 1), 0) is Reason.COVERED
    assert holders(level, after(level, 1), 0) == [2]
    assert pose_of(level, after(level, 1)).gone == ()
    assert pose_of(level, after(level, 1, 2, 0)).gone == ("p2", "p1", "p0", "bird")


def test_a_spare_waits_in_the_dish_until_the_cat_needs_it():
    level = figure("rgb", order="rgb")
    assert delivery_of(level, after(level, 1)) == Delivery((), (1,))
    assert refusal(level, after(level, 1), 2) is Reason.DISH_FULL
    assert delivery_of(level, after(level, 1, 0)) == Delivery((0, 1), (None,))


def test_a_hint_in_a_lost_position_rewinds_to_the_last_one_that_can_be_won():
    level = figure("ybrgp", order="yrbgp", dish=2, under={2: [1]})
    puzzle = puzzle_after(level, 0, 3, 4)
    assert is_stuck(level, puzzle.state)
    assert finish(puzzle.hint()) == NoHint(lost=True, rewind_to=2)
    puzzle.rewind(2)
    assert finish(puzzle.hint()) == Hint(Unscrew(1, "blue"))


def test_a_search_that_gives_up_does_not_call_the_position_lost(monkeypatch):
    puzzle = puzzle_after(figure("rgbr", arms=SCALES), 2)
    monkeypatch.setattr(planner, "_MAX_POSITIONS", 1)
    assert finish(puzzle.hint()) == NoHint(lost=False)


def fewest_tools(level, state, tool=None):
    """Tries every order of bolts, through the move itself. It returns 99 if none wins."""
    if is_won(level, state):
        return 0
    costs = [99]
    for bolt, color in level.colors.items():
        if isinstance(result := apply(level, state, Unscrew(bolt, color)), Outcome):
            costs.append((color != tool) + fewest_tools(level, result.state, color))
    return min(costs)


@settings(max_examples=40, deadline=None)
@given(small_figures())
def test_both_searches_agree_with_brute_force(level):
    found = [finish(planner.plan(level, State())), finish(Search(level, 10**6).shortest(6))]
    lengths = [len(level.tools_for(moves)) if moves else 99 for moves in found]
    assert lengths == [fewest_tools(level, State())] * 2


def test_a_saved_attempt_holds_the_whole_level_and_the_turn_of_its_ring():
    level = figure("rgbyR", ring=(4, (0,)), arms=[((4,), (0,))], order="rygbr", dish=2, name="Toy")
    puzzle = puzzle_after(level, 4, 3)
    resumed = Puzzle.from_json(UnboltRules(), puzzle.to_json())
    assert (resumed.level, resumed.level.name, resumed.state) == (puzzle.level, "Toy", puzzle.state)
    assert resumed.state.turn == 2


def test_a_level_is_written_in_the_oldest_version_that_holds_it():
    plain = decode_level(draft("rgb"), proven=False)
    assert encode_level(plain)["version"] == 1
    assert encode_level(replace(plain, name="Tower"))["version"] == 2


def test_a_mechanism_is_taught_wherever_it_is_first_met_and_until_it_is_won():
    level = figure("rrbb", arms=SCALES)
    assert next_lesson(level, State(), True, set()) is Lesson.BALANCE
    assert Lesson.BALANCE not in learnt_in(level, after(level, 0, 2))
    assert Lesson.BALANCE in learnt_in(level, after(level, 0, 2, 1, 3))


def test_the_lessons_of_several_new_mechanisms_take_turns():
    level = figure("rrrrrr", arms=[((0, 1, 2), (3, 4, 5))], order="rrrrrr")
    moves = 0, 3, 1, 4
    shown = [next_lesson(level, after(level, *moves[:n]), True, set()) for n in (0, 2, 4)]
    assert shown == [Lesson.ORDER, Lesson.DISH, Lesson.BALANCE]


def test_the_padlock_lesson_does_not_point_at_a_raised_bolt():
    level = figure("rrbbg", arms=SCALES, key="s4", padlocks=["s1"])
    assert example_for(level, State(), Lesson.PADLOCK) == 1
    assert example_for(level, after(level, 0), Lesson.PADLOCK) is None


def with_figure(**changes):
    data = figure_draft("rg")
    return data | {"figure": data["figure"] | changes}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (figure_draft("rg", order="rr"), "order: must list the colour of each bolt once"),
        (figure_draft("rg", order="rg", dish=0), "dish: expected a number from 1 to 3"),
        (figure_draft("rg", project="boat"), "only a level with an order"),
        (figure_draft("Rg"), "a heavy bolt must hang on an arm"),
        (figure_draft("rg", arms=[((0,), (0, 1))]), "p0 hangs on both sides"),
        (figure_draft("rg", ring=(2, (2,))), r"open\[0\]: expected a number from 0 to 1"),
        (figure_draft("rg", under={0: [1], 1: [0]}), "in a circle"),
        (figure_draft("rg", straps=[]), "straps: unknown field"),
        (figure_draft("rg") | {"bolts": {"s0": "red"}}, "p1 needs at least one bolt"),
        (figure_draft("rrbb", arms=SCALES, moves=["s0", "s1"]), r"moves\[1\]: this bolt cannot"),
        (figure_draft("rrbb", arms=SCALES, moves=["s0"]), "moves: leaves bolts in place"),
        (figure_draft("rrbb", arms=SCALES), "moves: leaves bolts in place"),
        (with_figure(name="../toy"), "a name is made of letters"),
        (with_figure(parts=[{"name": "p0"}] * 2), "p0 is given twice"),
        (with_figure(parts=[{"name": "p0", "after": ["p0"]}]), "wait for each other in a circle"),
        (draft("r..", "g..", sleeves=["A1"], order=["red", "green"], dish=1), "under sleeves"),
    ],
)
def test_a_mistake_names_its_field_and_its_cause(data, message):
    with pytest.raises(ValueError, match=message):
        decode_level(data)


def test_a_draft_in_which_every_order_gets_stuck_has_no_proof():
    with pytest.raises(ValueError, match="every order of bolts gets stuck"):
        finish(with_solution(figure("rgb", order="rgb", under={0: [1, 2]})))
