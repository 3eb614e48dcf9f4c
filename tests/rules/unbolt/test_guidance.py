"""The cursor, the lessons, and what the profile remembers of them."""

from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.profile.progress import Progress
from scripts.rules.unbolt.cursor import nearest, step_along, step_around
from scripts.rules.unbolt.lessons import Lesson, example_for, learnt_in, next_lesson
from scripts.rules.unbolt.memory import saved_names, with_saved_names
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import State
from scripts.rules.unbolt.toolbox import Toolbox
from tests.rules.unbolt.levels import after, any_level, campaign, written


@given(any_level, st.data())
def test_the_cursor_reaches_every_bolt_that_is_left_and_no_other(level, data):
    removed = data.draw(
        st.sets(st.sampled_from(list(level.colors)), max_size=len(level.colors) - 1)
    )
    state = State(tuple(removed))
    reached = [nearest(level, state, 0)]
    for bolt in reached:
        steps = {f(level, state, bolt, way) for f in (step_along, step_around) for way in (-1, 1)}
        reached += steps - set(reached)
    assert set(reached) == level.colors.keys() - removed


def test_stepping_through_the_tools_goes_round():
    tools = [Color.RED, Color.BLUE, Color.GREEN]
    assert [Toolbox().neighbour(tools, step) for step in (1, -1)] == ["red", "green"]
    assert Toolbox().pick(Color.GREEN).neighbour(tools, 1) == "red"


def test_lessons_come_one_after_the_other():
    level, start = campaign(1), State()
    assert next_lesson(level, start, False, set()) == Lesson.PICK_TOOL
    assert next_lesson(level, start, True, set()) == Lesson.UNSCREW
    assert next_lesson(level, start, True, learnt_in(level, after(level, 0))) == Lesson.TURN
    assert next_lesson(campaign(6), start, True, set(Lesson) - {Lesson.SLEEVE}) == Lesson.SLEEVE
    assert next_lesson(campaign(40), start, True, set(Lesson)) is None


def test_an_obstacle_is_learnt_by_getting_one_off():
    level = written("rbg", key="C1", padlocks=["A1"])
    assert Lesson.PADLOCK not in learnt_in(level, after(level, 1))
    assert Lesson.PADLOCK in learnt_in(level, after(level, 2))


def test_par_is_neither_taught_nor_learnt_where_any_order_will_do():
    level, learnt = campaign(1), {Lesson.UNSCREW, Lesson.TURN}
    assert next_lesson(level, State(), False, learnt) is None
    assert next_lesson(level, State(), True, learnt) == Lesson.SWEEP
    assert learnt_in(level, after(level, *range(20))) == {Lesson.UNSCREW, Lesson.SWEEP}
    assert next_lesson(campaign(2), State(), True, learnt | {Lesson.STRAP}) == Lesson.PAR


def test_a_lesson_points_at_the_obstacle_that_is_soonest_off():
    straps = [{"bolts": ["B1"], "covers": "A1"}, {"bolts": ["C1"], "covers": "B1"}]
    level = written("rbgy", straps=straps)
    assert example_for(level, State(), Lesson.STRAP) == 1
    assert example_for(level, after(level, 2), Lesson.STRAP) == 0
    assert example_for(level, State(), Lesson.TURN) is None


def test_remembering_adds_to_a_list_and_passes_over_what_makes_no_sense():
    progress = Progress(
        sections={"unbolt": {"tools": ["Yellow", 7, {}], "lessons": 3, "endless": 2}}
    )
    progress = with_saved_names(progress, "tools", {Color.PURPLE})
    assert Toolbox().with_unlocked(saved_names(progress, "tools")).unlocked == set(Color)
    assert saved_names(progress, "lessons") == set()
    assert progress.section("unbolt")["endless"] == 2
