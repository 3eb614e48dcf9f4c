"""The physics, as the scene plays it back."""

import pytest

from tests.play.wood_bolts import helpers as wood
from tests.play.wood_bolts.helpers import BLUE, GREEN, PHONE, RED
from tests.rules.wood_bolts.fingerprints import AWKWARD_LINES

pytestmark = pytest.mark.play(game="wood-bolts", size=PHONE)


async def test_a_plank_stays_on_two_screws_swings_on_one_and_falls_on_none(game):
    await wood.open_workbench(game)
    green = wood.planks(game)[GREEN]
    await wood.play(game, [((2, 3), (0, 2))])
    assert (green.position.x, green.position.y) == (5, 1)
    await wood.play(game, [((6, 1), (0, 4))])
    assert (green.position.x, green.position.y) == pytest.approx((4, 0), abs=0.05)
    await wood.play(game, [((4, 1), (0, 6))])
    assert green not in game.group("planks")
    assert game.position_of(green).y > game.size.y
    wood.assert_scene_agrees(game)


async def test_a_plank_dropped_from_the_top_hits_a_single_screw(game):
    await wood.open_workbench(game)
    hits = []
    game.find("Playback").struck.connect(lambda at, speed: hits.append((at.x, at.y)))
    await wood.play(game, [((2, 8), (0, 8))])
    assert hits[0] == pytest.approx((2, 3.2), abs=0.1)
    assert wood.planks(game)[RED].position.y < 8


async def test_a_loose_plank_falls_when_the_screw_under_it_is_moved(game):
    await wood.open_workbench(game)
    blue = wood.planks(game)[BLUE]
    await wood.play(game, [((6, 8), (0, 8))])
    assert blue.position.y == pytest.approx(5.58, abs=0.05)
    await wood.play(game, [((7, 5), (0, 6))])
    assert blue.position.y < 5


async def test_a_move_made_during_motion_is_judged_at_rest(game):
    await wood.open_workbench(game)
    await wood.move(game, (6, 1), (0, 4))
    await wood.play(game, [((2, 3), (5, 1))])
    assert len(wood.puzzle(game).moves) == 2
    assert wood.puzzle(game).state == wood.replayed(game)
    wood.assert_scene_agrees(game)


@pytest.mark.parametrize("action", ["undo", "restart"])
@pytest.mark.parametrize("frames", [0, 20, 45])
async def test_going_back_during_a_fall_leaves_no_ghost_and_no_late_sound(game, action, frames):
    await wood.open_workbench(game)
    start = wood.puzzle(game).state
    await wood.move(game, (2, 8), (0, 8))
    await game.frames(frames)
    await game.action(action)
    sounds = wood.listen(game, "Sound", "play")
    await game.seconds(3)
    assert sounds == []
    assert wood.puzzle(game).state == start
    wood.assert_scene_agrees(game)


async def test_planks_wait_while_the_game_is_paused(game):
    await wood.open_workbench(game)
    await wood.move(game, (2, 8), (0, 8))
    await game.tap("Pause")
    height = wood.planks(game)[RED].position.y
    await game.seconds(1)
    assert wood.planks(game)[RED].position.y == height
    await game.back()
    await wood.rest(game)
    wood.assert_scene_agrees(game)


@pytest.mark.parametrize(
    "fps", [pytest.param(fps, marks=pytest.mark.play(fps=fps)) for fps in (20, 144)]
)
async def test_the_frame_rate_changes_no_position(game, fps):
    await wood.open_level(game, 30)
    for step in wood.solution(game)[:5]:
        await wood.move(game, *step)
        await game.seconds(0.3)
    await wood.rest(game)
    assert len(wood.puzzle(game).moves) == 5
    assert wood.puzzle(game).state == wood.replayed(game)
    wood.assert_scene_agrees(game)


async def test_a_plank_that_creeps_under_its_screw_comes_to_rest_within_four_seconds(game):
    await wood.open_level(game, 27)
    await wood.play(game, AWKWARD_LINES[27][:-1])
    await wood.move(game, *AWKWARD_LINES[27][-1])
    assert game.find("Playback").playing
    await game.until(lambda: not game.find("Playback").playing, seconds=4)
    await wood.rest(game)
    wood.assert_scene_agrees(game)


async def test_a_plank_that_only_friction_would_hold_falls_off_the_screen(game):
    wedged = 1
    await wood.open_level(game, 30)
    await wood.play(game, AWKWARD_LINES[30][:-1])
    assert wood.planks(game)[wedged].visible
    await wood.play(game, AWKWARD_LINES[30][-1:])
    assert not wood.planks(game)[wedged].visible
    wood.assert_scene_agrees(game)
