import json
from pathlib import Path

import pytest
from godot import Image, JoyButton, Key, Performance, Rect2, Vector2, Vector3

from scripts.app.catalogue import GAMES
from scripts.rules.home.pieces import PIECES, Kind
from scripts.rules.home.spaces import SPACES
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.shop_catalogue import CATS
from tests.play.hub.homes import choose, come_home, home, says, space
from tests.play.layout import assert_laid_out
from tests.play.player import DEVICES, PUZZLES, Player, card, flow, layer, settle
from tools.bench.support.homes import played, seen, won

PHONE = (360, 640)
RELEASED = Path(__file__).parents[2] / "rules/released/fixtures/profile.json"
UNBOLT = GAMES[0]
FIRST_CHAPTER = UNBOLT.collect(Progress()).shelves[0]


def room(game, index):
    return game.find("House").rooms[SPACES[index]]


@pytest.mark.parametrize("device", DEVICES)
async def test_a_new_player_sweeps_the_workshop_and_is_sent_to_a_toy(game, device):
    await settle(game)
    assert room(game, 0).worn.visible and says(game, "Mochi")
    await choose(game, device, "dust", Vector3(-3.3, 0.2, 1.2))
    await game.until(lambda: says(game, "pick a toy"))
    assert not room(game, 0).worn.visible
    await come_home(game, game.autoload("Profile").progress)
    assert not room(game, 0).worn.visible


@pytest.mark.play(size=PHONE)
async def test_swipes_buttons_keys_and_pad_move_between_the_spaces(game):
    await settle(game)
    middle, visited = Vector2(180, 250), []
    for swipe in ((120, 0), (120, 0), (0, 120), (-120, 0), (20, 0), (0, -120)):
        await game.drag(middle, middle + Vector2(*swipe), touch=True)
        visited.append(space(game))
    assert visited == ["porch", "porch", "library", "loft", "loft", "workshop"]
    await Player(game, "touch").press("Next room")
    assert game.shows("Greenhouse") and says(game, "3 more chapters")
    assert_laid_out(game)
    await game.key(Key.KEY_E)
    assert space(game) == "library"
    await game.pad(JoyButton.JOY_BUTTON_LEFT_SHOULDER)
    await game.seconds(1)
    floor = game.position_of(Vector3(*SPACES[2].origin))
    assert Rect2(170, 250, 20, 220).has_point(floor)


async def test_a_click_on_a_neighbouring_space_goes_there(game):
    await settle(game)
    await game.click(Vector3(-6.5, 2, -2.5))
    assert space(game) == "porch"


@pytest.mark.play(size=PHONE)
@pytest.mark.parametrize("device", ["touch", "gamepad"])
async def test_the_name_of_the_space_shows_the_whole_house(game, device):
    await Player(game, device).press("Workshop")
    await game.seconds(0.6)
    assert says(game, "1 of 6")
    assert_laid_out(game)
    corners = (one.in_house(x, y, 0) for one in SPACES for x, y in ((-4.5, 0), (4.5, 6)))
    assert all(Rect2(0, 50, 360, 420).has_point(game.position_of(Vector3(*x))) for x in corners)
    await choose(game, device, "Library", Vector3(*SPACES[4].in_house(0, 3, 0)))
    assert game.shows("Library")
    await Player(game, device).press("Library")
    await game.back()
    assert (layer(game), game.shows("Library")) == (None, True)


@pytest.mark.play(files={"profile.json": RELEASED.read_text("utf-8")})
async def test_a_player_of_the_first_release_finds_trophies_and_cats_waiting(game):
    await settle(game)
    sections = json.loads(RELEASED.read_text("utf-8"))["sections"]
    wins = [name for entry in PUZZLES for name in sections[entry.section]["stars"]]
    assert len(game.group("trophies")) == sum(name.startswith("campaign") for name in wins) == 20
    assert sorted(cat.name for cat in game.group("cats")) == [
        "Biscuit",
        "Bluebell",
        "Mochi",
        "Pudding",
    ]
    assert not room(game, 0).worn.visible and game.find("Arrivals").is_playing


async def test_a_finished_chapter_brings_its_trophy_and_restores_the_porch_once(game):
    before = seen(won(Progress(), UNBOLT, FIRST_CHAPTER.places - 1))
    await come_home(game, won(before, UNBOLT, FIRST_CHAPTER.places))
    arrivals = game.find("Arrivals")
    assert len(game.group("trophies")) == FIRST_CHAPTER.places
    assert (arrivals.is_playing, layer(game), room(game, 1).shell.visible) == (True, None, False)
    await game.until(lambda: not arrivals.is_playing)
    assert (space(game), room(game, 1).worn.visible) == ("porch", False)
    assert room(game, 1).shell.visible
    flown = arrivals.get_child(-1).global_position
    assert min(flown.distance_to(one.global_position) for one in game.group("trophies")) < 0.3
    await come_home(game, game.autoload("Profile").progress)
    assert not game.find("Arrivals").is_playing
    assert (home(game).restored, room(game, 1).shell.visible) == (SPACES[:2], True)


async def test_the_show_never_keeps_a_player_waiting(game):
    await come_home(game, won(Progress(), UNBOLT, UNBOLT.levels))
    await Player(game).press("Previous room")
    assert not game.find("Arrivals").is_playing
    assert [room(game, index).worn.visible for index in range(3)] == [False] * 3
    await come_home(game, won(Progress(), UNBOLT, 12))
    await Player(game).press(card(game, GAMES[1]).play_button)
    assert game.autoload("App").game is GAMES[1]


@pytest.mark.play(size=PHONE)
@pytest.mark.parametrize("device", DEVICES)
async def test_a_trophy_plays_its_level_again_from_a_close_up(game, device):
    await come_home(game, seen(won(Progress(), UNBOLT, 4)))
    trophy = game.group("trophies")[2]
    await choose(game, device, FIRST_CHAPTER.title, trophy)
    assert game.shows("Step back")
    assert_laid_out(game)
    await game.back()
    await game.seconds(0.7)
    assert (layer(game), game.shows("Step back")) == (None, False)
    await choose(game, device, FIRST_CHAPTER.title, trophy)
    await choose(game, device, "Level 3", trophy)
    await settle(game)
    assert (game.autoload("App").game, flow(game).title) == (UNBOLT, "Level 3")
    await game.back()
    assert layer(game) == "Pause"


async def test_one_click_on_a_trophy_is_enough_in_a_wide_window(game):
    await come_home(game, seen(album.award(Progress(), JOBS[1].id, [album.Star.TIDY])))
    await game.click(game.group("trophies")[0])
    await settle(game)
    app = game.autoload("App")
    assert (app.game, app.requested_level) == (GAMES[2], 8)


async def test_a_complete_home_has_every_trophy_and_cat_and_is_not_built_twice(game):
    await come_home(game, played(1))
    places = {tuple(one.global_position) for one in game.group("trophies")}
    assert len(places) == sum(entry.levels for entry in PUZZLES) + len(JOBS)
    assert (len(game.group("cats")), home(game).restored) == (len(CATS), SPACES)
    assert_laid_out(game)
    assert len(home(game).placed) == sum(x.kind is not Kind.PAINT for x in PIECES.values())
    meshes = [room(game, index).get_node("Exhibits").mesh for index in range(len(SPACES))]
    assert None not in meshes
    await come_home(game, game.autoload("Profile").progress)
    assert [room(game, index).get_node("Exhibits").mesh for index in range(len(SPACES))] == meshes


async def test_a_photo_that_cannot_be_taken_says_so(game):
    await Player(game).press("Take a photo")
    assert says(game, "could not be saved")


@pytest.mark.play(render=True, size=PHONE)
async def test_a_photo_has_no_hud_and_says_where_it_is(game):
    await settle(game)
    spot = Vector2(game.button("Shop").get_global_rect().position) + Vector2(30, 6)
    on_screen = (await game.screenshot()).get_pixelv(spot)
    await Player(game).press("Take a photo", "Take a photo")
    photos = sorted((game.profile / "photos").iterdir())
    assert len(photos) == 2 and says(game, "Photo saved in profile/photos")
    assert_laid_out(game)
    photo = Image.load_from_file(str(photos[1]))
    assert tuple(photo.get_size()) == PHONE
    assert abs(photo.get_pixelv(spot).r - on_screen.r) > 0.1


@pytest.mark.play(render=True, size=(960, 540), timeout=600)
async def test_a_complete_home_draws_in_few_calls(game):
    await come_home(game, played(1))
    calls = []
    for size in ((960, 400), PHONE):
        await game.resize(*size)
        for _ in range(2):
            await game.screenshot()
            calls.append(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
            await Player(game).press(*["Next room"] * 3)
    print(calls)
    assert 0 < min(calls) <= max(calls) <= 150
