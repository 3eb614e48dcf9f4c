"""Attempts that are longer than a save keeps whole."""

import pytest
from godot import Key

from scripts.rules.wood_bolts.state import Move
from tests.play.player import PUZZLES, Player, card
from tests.play.wood_bolts import helpers as wood


@pytest.mark.slow
@pytest.mark.play(game="wood-bolts")
async def test_the_counter_goes_past_500_moves_and_on_after_a_resume(game):
    await wood.open_workbench(game)
    holes, session = wood.puzzle(game).level.holes, wood.flow(game).session
    there, back = (2, 3), (0, 0)  # The screw at (2, 3) holds no plank.
    for _ in range(251):
        session.play(Move(holes.index(there), holes.index(back)))
        session.play(Move(holes.index(back), holes.index(there)))
    await game.key(Key.KEY_P)
    await Player(game).press("Back to the workshop")
    await Player(game).press(card(game, PUZZLES[1]).play_button)
    assert game.shows("Moves: 502")
    await wood.play(game, [(there, back)])
    assert game.shows("Moves: 503")
