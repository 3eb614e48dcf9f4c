import json

import pytest

from tests.play.player import coins

RELEASED = {
    "version": 1,
    "wallet": {"coins": 10, "owned": [], "equipped": {}},
    "sections": {"unbolt": {"stars": {"campaign 1": 3}}, "wood_bolts": {"endless": 1}},
}


async def is_not_paid_again(game):
    assert coins(game) == 39
    assert not any("past wins" in text for text in game.texts())


@pytest.mark.play(files={"profile.json": json.dumps(RELEASED)})
async def test_past_wins_get_the_difference_once(game):
    assert game.shows("Your past wins are worth more now: +29 coins!")
    await game.restart(is_not_paid_again)
