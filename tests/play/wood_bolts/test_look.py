"""Where things lie on the screen, and the colours in which they are drawn."""

from colorsys import rgb_to_hsv
from itertools import combinations
from pathlib import Path

import pytest
from godot import Button, Image, ProjectSettings, Rect2, Vector2, Vector2i

from tests.play.player import settle
from tests.play.wood_bolts import helpers as wood
from tests.play.wood_bolts.helpers import LEVEL_COUNT, PHONE

pytestmark = pytest.mark.play(game="wood-bolts", size=PHONE)

SIZES = [(360, 640), (390, 844), (960, 540), (1280, 720), (2560, 1080)]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_every_hole_of_every_level_is_a_44_px_target_clear_of_the_hud(game, size):
    await game.resize(*size)
    for number in range(1, LEVEL_COUNT + 1):
        await wood.open_level(game, number)
        origin, next_door = (game.position_of(wood.place(game, (x, 0))) for x in (0, 1))
        assert next_door.x - origin.x >= 44, f"level {number}"
        covered = [node.get_global_rect() for node in (*game.visible(Button), game.find("Plaque"))]
        if game.find("Coach").visible:
            covered.append(game.find("Coach").get_global_rect())
        for hole in game.group("holes"):
            target = Rect2(game.position_of(hole) - Vector2(22, 22), Vector2(44, 44))
            assert Rect2(Vector2(), game.size).encloses(target), f"level {number}"
            assert not any(rect.intersects(target) for rect in covered), f"level {number}"


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_level_is_named_top_centre_with_restart_top_right(game, size):
    await game.resize(*size)
    title, restart = game.position_of(game.label("Level 1")), game.position_of("Restart")
    assert title.x == pytest.approx(game.size.x / 2, abs=1) and title.y < 44
    assert game.size.x - restart.x < 44 and restart.y < 44
    assert all(min(button.size.x, button.size.y) >= 44 for button in game.visible(Button))


async def test_no_two_planks_of_a_level_lie_at_one_depth(game):
    for number in range(1, LEVEL_COUNT + 1):
        await wood.open_level(game, number)
        depths = [plank.position.z for plank in wood.planks(game)]
        assert len(set(depths)) == len(depths)
        assert max(depths) < game.find("Screws").position.z


@pytest.mark.play(render=True)
async def test_the_picture_has_painted_planks_on_a_pale_board_lit_from_the_top_left(game):
    await wood.open_workbench(game)
    await game.seconds(1)
    image = await game.screenshot("wood_bolts_workbench")

    def seen(x, y):
        at = game.root.get_final_transform() * game.position_of(wood.place(game, (x, y)))
        color = image.get_pixel(round(at.x), round(at.y))
        hue, saturation, value = rgb_to_hsv(color.r, color.g, color.b)
        return hue * 360, saturation, value

    for cell, hue in (((1.3, 8), 4), ((5.3, 8), 210), ((5, 1), 128)):
        assert abs((seen(*cell)[0] - hue + 180) % 360 - 180) < 20
        assert seen(*cell)[1] > 0.4
    board = seen(3.5, 5.5)
    assert 25 < board[0] < 50 and board[1] < 0.45 and 0.8 < board[2] < 1
    assert seen(0, 4)[2] < 0.35, "a hole is dark"
    assert seen(5, 0.4)[2] < seen(5, 1.6)[2] - 0.1, "the shadow falls below"
    assert seen(6.48, 0.9)[2] < seen(3.4, 0.9)[2] - 0.1, "and to the right"


@pytest.mark.play(render=True, size=(360, 640), timeout=600)
async def test_no_two_levels_look_alike(game):
    """Also draws the contact sheet, build/screenshots/wood_bolts_levels.jpg."""
    game.autoload("Settings").choose(reduced_motion=True)
    across, (width, height) = 10, (180, 320)
    size = across * width, LEVEL_COUNT // across * height
    sheet, thumbnails = Image.create_empty(*size, False, Image.FORMAT_RGB8), {}
    for index in range(LEVEL_COUNT):
        await wood.open_level(game, index + 1)
        await settle(game)
        picture = await game.screenshot()
        picture.convert(Image.FORMAT_RGB8)
        picture.shrink_x2()
        corner = Vector2i(index % across * width, index // across * height)
        sheet.blit_rect(picture, picture.get_used_rect(), corner)
        picture.resize(18, 32, Image.INTERPOLATE_LANCZOS)
        thumbnails[index + 1] = bytes(picture.get_data())
    folder = Path(ProjectSettings.globalize_path("res://build/screenshots"))
    folder.mkdir(exist_ok=True)
    sheet.save_jpg(str(folder / "wood_bolts_levels.jpg"), 0.85)
    for (first, a), (second, b) in combinations(thumbnails.items(), 2):
        changed = sum(abs(x - y) > 32 for x, y in zip(a, b, strict=True))
        assert changed > len(a) / 50, f"levels {first} and {second}"
