"""How the board, the plaque and the coach share a window."""

import pytest
from godot import Button, Rect2, TranslationServer, Vector2

from scripts.wood_bolts.level_files import load_level
from tests.play import layout
from tests.play.wood_bolts import helpers as wood

pytestmark = pytest.mark.play(game="wood-bolts", size=(360, 640))

# These are the lessons, a board of ten rows, one of eleven, and one with a lesson on hardware.
LEVELS = [1, 2, 3, 4, 5, 54, 60, 100]
SIZES = [(360, 640), (360, 480), (600, 600), (800, 600), (844, 390), (960, 540), (1280, 720)]


@pytest.fixture
def chinese():
    before = TranslationServer.get_locale()
    yield lambda: TranslationServer.set_locale("zh_CN")
    TranslationServer.set_locale(before)


def assert_board_is_clear(game):
    board = wood.board_rect(game)
    assert Rect2(Vector2(), game.size).encloses(board)
    controls = [*game.visible(Button), game.find("Coach")]
    assert [c.name for c in controls if c.visible and c.get_global_rect().intersects(board)] == []
    layout.assert_laid_out(game)


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_whole_board_is_in_view_and_the_coach_never_covers_it(game, size):
    await game.resize(*size)
    for number in LEVELS:
        await wood.open_level(game, number)
        await game.frames(2)
        assert_board_is_clear(game)
        await game.tap(wood.place(game, wood.solution(game)[0][1]))
        await game.frames(2)
        assert game.shows("Pick a screw first.")
        assert_board_is_clear(game)


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)], ids=str)
async def test_the_board_fills_about_half_of_a_wide_window_or_more(game, size):
    await game.resize(*size)
    for number in LEVELS:
        await wood.open_level(game, number)
        board = wood.board_rect(game)
        assert board.size.y > 0.9 * game.size.y
        assert board.get_area() > 0.45 * game.size.x * game.size.y


async def test_turning_the_window_and_back_restores_the_layout_and_the_hint_button(game):
    await wood.open_level(game, 20)
    nodes = [*game.visible(Button), game.label("Boat"), game.label("Level 20")]
    before = wood.board_rect(game), [node.get_global_rect() for node in nodes]
    for size in ((1280, 720), (360, 640)):
        await game.resize(*size)
        await game.frames(2)
        await game.tap("Hint")
        await game.until(lambda: game.group("hinted"))
        await game.tap("Restart")
        wood.flow(game).drop_hint()
    await game.seconds(0.5)
    assert (wood.board_rect(game), [node.get_global_rect() for node in nodes]) == before


async def test_each_remark_fits_on_the_plaque_and_gives_the_name_back(game, chinese):
    await wood.open_level(game, 60)
    coach = game.find("Coach")
    remarks = [coach.remark_blocked, coach.remark_no_hole, coach.remark_plugged]
    remarks += [lambda: coach.remark_layer(8, 8), coach.say_stuck, coach.clear_advice]
    for name in ("Whiskers", "胡须猫"):
        for remark in remarks:
            remark()
            await game.frames(2)
            assert game.shows(coach.text or name)
            assert_board_is_clear(game)
        chinese()


async def test_the_name_stands_beside_the_number_in_both_languages(game, chinese):
    await wood.open_level(game, 20)
    assert {"Level 20", "Boat"} <= set(game.texts())
    chinese()
    await game.frames(2)
    assert game.shows("帆船")
    await wood.open_level(game, 8)
    assert game.shows("钥匙"), "this key is not on a keyboard"


def test_every_level_has_a_name_of_its_own_in_both_languages(chinese):
    chinese()
    names = [load_level(number).name for number in range(1, wood.LEVEL_COUNT + 1)]
    translated = {str(TranslationServer.translate(name, "level name")) for name in names}
    assert len(translated) == len(names)
    assert [name for name in translated if name.isascii()] == []
