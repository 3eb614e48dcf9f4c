"""Building boards in the level maker, with each device."""

from godot import JoyButton, Key

from scripts.rules.maker.verdict import Impossible, Solvable
from scripts.rules.wood_bolts.level import CLOCKWISE
from tests.play.maker.helpers import draft, in_maker, lay, maker, press, proved, spot, tap_at
from tests.play.player import coins
from tests.play.wood_bolts.helpers import follow_hints


def verdict(game):
    return maker(game).session.verdict


def shows_the_draft(game):
    level = draft(game)
    shown = len(game.group("planks")), len(game.group("screws"))
    return shown == (len(level.planks), len(level.screws))


@in_maker()
async def test_a_board_is_built_by_touch_proved_and_won_for_no_coins(game):
    await lay(game, (1, 5), (5, 5))
    await press(game, "Colour: Blue")
    await tap_at(game, (3, 2), (3, 6))
    assert [(each.color, each.layer) for each in draft(game).planks] == [("red", 0), ("blue", 1)]
    assert game.shows("Solvable in 4 moves") and shows_the_draft(game)
    await press(game, "Play")
    await follow_hints(game)
    await press(game, "Back to the maker")
    await press(game, "Undo")
    assert (len(draft(game).planks), coins(game)) == (1, 0)


@in_maker()
async def test_an_impossible_board_says_why_and_a_suggestion_mends_it(game):
    await lay(game, (1, 5), (5, 5))
    await press(game, "Erase")
    await tap_at(game, (2, 7), (4, 7))
    assert isinstance(verdict(game), Impossible)
    assert game.shows("Impossible") and game.shows("No screw can move. Drill an empty hole.")
    await press(game, "Share")
    assert game.shows("A level can be shared once it is proved solvable.")
    await press(game, "Suggest")
    await proved(game)
    assert game.shows("Solvable in 2 moves")


@in_maker()
async def test_a_refused_edit_says_why_and_changes_nothing(game):
    await lay(game, (1, 5), (5, 5))
    before = draft(game)
    await lay(game, (5, 5), (1, 5))
    assert game.shows("There is such a plank already.") and draft(game) == before


@in_maker()
async def test_each_chapter_s_hardware_can_be_fitted(game):
    await lay(game, (2, 5), (4, 5))
    plain = draft(game)
    await press(game, "Spring")
    await tap_at(game, (3, 5))
    assert draft(game).planks[0].spring == CLOCKWISE
    await press(game, "Undo", "Magnet")
    await tap_at(game, (3, 5))
    assert draft(game).planks[0].iron and draft(game).magnet is not None
    await press(game, "Undo", "Marble")
    await tap_at(game, (3, 6), (3, 1))
    assert draft(game).planks[1].is_marble
    await press(game, "Undo")
    assert draft(game) == plain
    await press(game, "Hole")
    await tap_at(game, (2, 2), (4, 2))
    await press(game, "Plate")
    await tap_at(game, (3, 5))
    await game.until(lambda: draft(game).planks[0].home is not None, seconds=60)
    await proved(game)
    assert isinstance(verdict(game), Solvable)


@in_maker(size=(1152, 648))
async def test_the_mouse_mirrors_paints_and_relayers_and_each_step_undoes(game):
    blank = draft(game)
    await game.click("Mirror")
    await game.drag(spot(game, 1, 2), spot(game, 1, 5))
    assert [plank.points[0][0] for plank in draft(game).planks] == [1, 5]
    for button in ("Paint", "Colour: Green"):
        await game.click(button)
        await game.frames(2)
    await game.click(spot(game, 1, 3))
    await game.click("Layer")
    await game.click(spot(game, 5, 4))
    assert [(each.color, each.layer) for each in draft(game).planks] == [("green", 1)] * 2
    built = draft(game)
    for action, expected in (("undo", blank), ("redo", built)):
        for _edit in range(3):
            await game.action(action)
        await game.seconds(1)
        assert draft(game) == expected and shows_the_draft(game)


@in_maker(size=(640, 360))
async def test_keys_and_the_pad_lay_a_plank_and_reach_the_buttons(game):
    for key in (Key.KEY_LEFT, Key.KEY_ENTER, Key.KEY_RIGHT, Key.KEY_RIGHT, Key.KEY_ENTER):
        await game.key(key)
    (plank,) = draft(game).planks
    assert plank.points[1][0] - plank.points[0][0] == 2
    pad = JoyButton
    for button in (pad.JOY_BUTTON_RIGHT_SHOULDER, pad.JOY_BUTTON_DPAD_LEFT, pad.JOY_BUTTON_A):
        await game.pad(button)
    assert len(draft(game).screws) == 3
    await game.action("restart")
    for button in (pad.JOY_BUTTON_DPAD_RIGHT, pad.JOY_BUTTON_A):
        await game.pad(button)
    assert maker(game).brush.tool.name == "drill"


@in_maker()
async def test_the_solution_clears_the_board_and_then_the_draft_is_back(game):
    await lay(game, (1, 5), (5, 5))
    await press(game, "Solution")
    await game.until(lambda: not game.group("planks"), seconds=20)
    await game.until(lambda: shows_the_draft(game) and game.shows("Solution"), seconds=20)


@in_maker()
async def test_a_chip_names_its_dial_in_the_present_language(game):
    chip = game.button("Colour: Blue")
    game.autoload("Settings").choose(language="zh_CN")
    await game.frames(2)
    assert chip.tooltip_text == chip.accessibility_name == "颜色：蓝色"
