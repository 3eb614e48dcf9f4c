"""Dirt, finds and the celebration, played by input events."""

import json

import pytest
from godot import JoyAxis, Key

from scripts.rules.purr_clean import album, grid
from scripts.rules.purr_clean.tour import Tour
from tests.play.layout import assert_laid_out
from tests.play.purr_clean.driver import (
    Driver,
    arrive,
    cleanliness,
    coins,
    follow_hints,
    player,
    progress,
    room,
    saved,
    spot,
    wipe,
)

pytestmark = pytest.mark.play(game="purr-clean")

TIDY = Tour(cleaned=frozenset(range(6)))


async def test_driving_cleans_and_the_meter_and_the_motor_answer(game):
    assert cleanliness(game) == 0
    assert "0%" in game.texts()
    await game.key(Key.KEY_A, seconds=0.9)
    assert game.find("Strain").volume_linear > 0.3
    await game.seconds(0.7)
    assert game.find("Strain").volume_linear < 0.05
    assert 0.02 < cleanliness(game) < 0.08
    assert f"{int(cleanliness(game) * 100)}%" in game.texts()


async def is_as_clean(game, share):
    await game.seconds(0.5)
    assert cleanliness(game) == pytest.approx(share)


async def test_the_dirt_resumes_after_a_kill(game):
    await game.key(Key.KEY_A, seconds=0.9)
    await game.seconds(1)
    game.autoload("Profile").flush()
    assert cleanliness(game) > 0.02
    await game.restart(is_as_clean, kill=True, share=cleanliness(game))


DAMAGED = {"version": 1, "sections": {"purr_clean_visits": {"tour": {"number": 0, "floor": 5}}}}


@pytest.mark.play(
    files={
        "profile.json": json.dumps(
            {**DAMAGED, "wallet": {"coins": 40, "owned": [], "equipped": {}}}
        )
    }
)
async def test_a_damaged_floor_is_dirty_again_with_a_notice_and_the_coins(game):
    await game.until(lambda: game.shows("The saved floor was damaged"))
    assert (cleanliness(game), coins(game)) == (0, 40)


@pytest.mark.parametrize("device", ["key", "trigger"])
async def test_the_slow_control_halves_the_speed(game, device):
    if device == "key":
        game.key_down(Key.KEY_SHIFT)
    else:
        game.stick_move(JoyAxis.JOY_AXIS_TRIGGER_LEFT, 1)
    await game.key(Key.KEY_A, seconds=0.5)
    assert player(game).velocity.length() == pytest.approx(player(game).top_speed / 2, abs=0.5)


@pytest.mark.play(files=saved(owned=["sky_zoom"], equipped={"vacuum": "sky_zoom"}))
async def test_the_equipped_vacuum_sets_the_speed(game):
    game.key_down(Key.KEY_A)
    await game.seconds(0.4)
    assert player(game).velocity.length() == pytest.approx(6.4)


async def test_a_keepsake_on_low_furniture_is_hopped_to_and_kept(game):
    assert len(game.group("keepsakes")) == 3
    highest = max(game.group("keepsakes"), key=lambda keepsake: keepsake.position.y)
    game.find("Autopilot").go(spot(highest))
    await game.until(lambda: highest not in game.group("keepsakes"))
    assert game.shows("A keepsake for your home: Golden bell")
    assert album.keepsakes(progress(game)) == ["golden_bell"]


async def test_the_surprise_springs_when_the_vacuum_comes_up_to_it(game):
    surprise = room(game).surprise()
    await Driver(game).drive_to(spot(surprise))
    await game.key(Key.KEY_A if surprise.position.x < 0 else Key.KEY_D, seconds=0.2)
    assert surprise.get_node("Animations").is_playing()


async def test_the_cat_winces_at_a_bump(game):
    animations = player(game).find_child("Cat").get_node("Animations")
    game.key_down(Key.KEY_W)
    await game.until(lambda: animations.current_animation == "wince", seconds=2)
    await game.frames(2)
    assert game.find("Emote").visible


@pytest.mark.slow
@pytest.mark.play(files=saved(tour=TIDY))
async def test_the_last_dirt_brings_light_music_a_dance_and_the_picture(game):
    music = game.find("Mood").get_node("Music").stream
    dim = room(game).environment.tonemap_exposure
    assert music.get_sync_stream_volume(2) < -40
    wipe(game, range(grid.CELLS * 3 // 4))
    await follow_hints(game, until=lambda: cleanliness(game) == 1)
    assert game.shows("Living Room is sparkling clean!")
    assert player(game).find_child("Cat").get_node("Animations").current_animation == "dance"
    assert coins(game) == 20
    await game.until(lambda: game.shows("Before") and game.shows("After"))
    assert room(game).environment.tonemap_exposure > dim + 0.12
    assert music.get_sync_stream_volume(2) == 0
    for size in ((360, 640), (640, 360), (1152, 648)):
        await game.resize(*size)
        await game.seconds(0.5)
        assert_laid_out(game)
    await game.key(Key.KEY_ENTER)
    await arrive(game, "Sunny Kitchen")
    assert cleanliness(game) == 0


@pytest.mark.play(files=saved(tour=Tour(cleaned=frozenset(range(1, 6)))))
async def test_confetti_stays_in_its_room(game):
    await Driver(game).collect()
    assert game.find("Confetti").visible
    await game.key(Key.KEY_N)
    await game.until(lambda: game.shows("Sunny Kitchen"))
    assert not game.find("Confetti").visible
