from datetime import date, timedelta

import pytest
from godot import Vector3

from scripts.app.catalogue import GAMES
from scripts.rules.home.characters import CHARACTERS, Pose
from scripts.rules.home.guide import sweep
from scripts.rules.home.visitors_table import VISITORS
from scripts.rules.profile.progress import Progress
from tests.play.hub.homes import choose, come_home, files, home, says
from tests.play.layout import assert_laid_out
from tests.play.player import DEVICES, Player, layer, settle, win
from tools.bench.support.homes import played

PURL = VISITORS["purl"]
MIDDLE = Vector3(0, 0.5, 0)

pytestmark = pytest.mark.play(size=(360, 640), files=files(sweep(Progress()).earn(500)))


@pytest.mark.parametrize("device", DEVICES)
async def test_a_stroked_cat_purrs_and_then_shows_its_trick(game, device):
    await settle(game)
    (mochi,), poses = game.group("cats"), []
    for _ in range(3):
        await choose(game, device, "Stroke Mochi", mochi.global_position + MIDDLE)
        poses.append(mochi.pose)
    assert poses == [Pose.PURR, Pose.PURR, CHARACTERS["mochi"].trick]


async def test_cats_wander_nap_and_play_with_things_and_with_each_other(game):
    await come_home(game, played(1))
    cats, plans = game.group("cats"), []
    for cat in cats:
        cat.arrived.connect(lambda cat=cat: plans.append((cat.name, cat.plan)))
    await game.seconds(45)
    assert {name for name, _ in plans} == {cat.name for cat in cats}
    assert {Pose.NAP, Pose.SIT, Pose.BAT} <= {plan.pose for _, plan in plans}
    assert any(plan.perch for _, plan in plans) and any(plan.friend for _, plan in plans)


async def test_a_visitor_comes_for_a_piece_waits_for_a_month_and_leaves_a_gift(game, monkeypatch):
    player = Player(game, "touch")
    await player.press("Decorate", PURL.lure.name, "Buy for")
    assert says(game, "Granny Purl has come to visit!")
    await game.until(lambda: game.group("visitors")[0].is_settled)
    await choose(game, "touch", "", game.group("visitors")[0].global_position + MIDDLE)
    assert game.shows("0/2") and game.shows(PURL.wish.reason)
    assert_laid_out(game)
    await player.press("Let's go")
    assert game.autoload("App").game is GAMES[0]
    await win(game)
    await player.press("Next level")
    await win(game)
    await player.press("Pause", "Back to the workshop")

    profile = game.autoload("Profile")
    before = profile.progress
    for days in (31, -400):
        today = date.today() + timedelta(days)
        monkeypatch.setattr(
            "scripts.services.clock.date", type("Day", (), {"today": lambda day=today: day})
        )
        await game.until(lambda day=today: game.autoload("Clock").today == day)
        await come_home(game, profile.progress)
        assert profile.progress == before
        assert (len(game.group("trophies")), game.group("visitors")[0].bubble) == (2, "Gift")

    await player.press("Album", "Cats")
    assert says(game, "Has a gift for you!")
    await player.press(game.label(PURL.name).owner, "Open the gift", "Lovely!")
    assert (layer(game), PURL.gift.id in home(game).owned) == (None, True)
    assert (len(game.group("cats")), game.group("visitors")[0].bubble) == (1, "")
