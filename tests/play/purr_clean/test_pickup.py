import math

import pytest
from godot import Key, is_instance_valid

from scripts.rules.purr_clean.tour import Tour
from tests.play.purr_clean.driver import Driver, coins, nearest_mess, player, saved, spot

pytestmark = pytest.mark.play(game="purr-clean")


async def drive_until_pulled(game):
    mess = nearest_mess(game)
    await Driver(game).drive_to(spot(mess), until=lambda: mess.is_pulled)
    return mess


async def test_mess_is_pulled_from_1_45_in_0_42_seconds_and_pays_5(game):
    vacuum, mess = player(game), nearest_mess(game)
    vacuum.park((mess.spot[0], mess.spot[1] - 1.46))
    await game.seconds(0.5)
    assert not mess.is_pulled
    vacuum.park((mess.spot[0], mess.spot[1] - 1.44))
    sizes = []
    while is_instance_valid(mess) and len(sizes) < 60:
        assert coins(game) == 0
        sizes.append(mess.scale.x)
        last_seen = mess.position
        await game.frames()
    assert len(sizes) / 60 == pytest.approx(0.42, abs=0.02)
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[-1] < 0.1
    assert last_seen.distance_to(vacuum.nozzle.global_position) < 0.15
    assert {"✨ +5 coins!", "✨ 1/6", "5"} <= set(game.texts())
    await game.seconds(2.5)
    assert not game.shows("+5 coins")


@pytest.mark.play(files=saved(tour=Tour(room=5)))
async def test_nothing_is_picked_up_through_a_shelf(game):
    shelf, mess = game.find("AisleShelf"), nearest_mess(game)
    mess.spot = (shelf.position.x + 0.1, shelf.position.z)
    player(game).park((shelf.position.x + 2, shelf.position.z))
    game.key_down(Key.KEY_A)
    await game.until(lambda: math.dist(spot(player(game)), mess.spot) < 1.4, seconds=1)
    await game.seconds(0.5)
    assert not mess.is_pulled


async def test_leaving_in_mid_pull_keeps_the_coins(game):
    await drive_until_pulled(game)
    await game.key(Key.KEY_ESCAPE)
    await game.seconds(1)
    assert coins(game) == 0
    await game.click("Back to the workshop")
    await game.seconds(2)
    assert (coins(game), game.group("mess")) == (5, [])
    assert not game.tree.physics_interpolation


@pytest.mark.parametrize("how", ["key", "button", "patience"])
async def test_a_hint_points_to_the_nearest_mess_until_it_is_picked_up(game, how):
    arrow = game.find("Arrow")
    await game.seconds(10)
    assert not arrow.is_visible_in_tree()
    await {
        "key": lambda: game.key(Key.KEY_H),
        "button": lambda: game.click("Hint"),
        "patience": lambda: game.seconds(8.1),
    }[how]()
    await game.frames()
    mess = nearest_mess(game)
    assert game.group("hinted") == [mess]
    assert arrow.is_visible_in_tree()
    assert arrow.basis.z.dot(player(game).position.direction_to(mess.position)) > 0.99
    await Driver(game).collect()
    assert not arrow.is_visible_in_tree()
    assert not game.group("hinted")


async def test_the_cat_lives_and_answers_a_hop_and_a_pickup(game):
    cat = player(game).find_child("Cat")
    parts = [cat.find_child(name, True, False) for name in ("Body", "Tail", "LeftEar", "RightEar")]
    parts.append(player(game).find_child("Brush", True, False))
    eyes, poses, blinks = cat.find_child("Eyes", True, False), [set() for _ in parts], set()
    for _ in range(10 * 60):
        await game.frames()
        blinks.add(eyes.visible)
        for seen, part in zip(poses, parts, strict=True):
            seen.add(str(part.transform))
    assert blinks == {True, False}
    assert all(len(seen) > 10 for seen in poses)
    animations = cat.get_node("Animations")
    await game.key(Key.KEY_SPACE)
    assert animations.current_animation == "hop"
    await Driver(game).collect()
    assert animations.current_animation == "cheer"
    await game.seconds(1.2)
    assert animations.current_animation == "idle"
