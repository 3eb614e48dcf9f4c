"""The campaign is played under the rules in which planks neither creep nor jam."""

import pytest

from tests.play.wood_bolts import helpers as wood
from tests.rules.wood_bolts.fingerprints import AWKWARD_LINES

pytestmark = [pytest.mark.slow, pytest.mark.play(game="wood-bolts", size=wood.PHONE)]


async def test_a_plank_that_hangs_on_a_turning_one_ends_up_hanging_straight(game):
    await wood.open_level(game, 27)
    await wood.play(game, AWKWARD_LINES[27])
    assert wood.planks(game)[5].position.x == pytest.approx(3, abs=0.01)
    wood.assert_scene_agrees(game)


async def test_a_plank_that_friction_alone_would_hold_falls_off_the_screen(game):
    await wood.open_level(game, 30)
    wedged = wood.planks(game)[1]
    await wood.play(game, AWKWARD_LINES[30])
    assert game.position_of(wedged).y > game.size.y
    wood.assert_scene_agrees(game)
