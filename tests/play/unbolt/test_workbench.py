"""Building contraptions in the level maker, with each device."""

from godot import JoyButton, Key, ResourceLoader

from scripts.app.catalogue import find_game
from scripts.rules.unbolt.level import Strap
from scripts.rules.unbolt.maker.edits import StepAt
from scripts.rules.unbolt.parts import Color, Paint
from tests.play.maker.helpers import draft, in_maker, maker, press, proved
from tests.play.unbolt.player import follow_hints


def seat(game, number):
    return game.find("Seats").anchors[number]


async def tap_seats(game, *numbers):
    for number in numbers:
        await game.tap(seat(game, number))
        await game.seconds(0.4)
    await proved(game)


async def choose_figure(game, title):
    await press(game, "Figure")
    await game.seconds(0.5)
    await press(game, title)
    await game.seconds(0.5)


def shown_colors(game):
    return sorted(bolt.color for bolt in game.group("bolts"))


def shows_the_draft(game):
    return shown_colors(game) == sorted(draft(game).colors.values())


@in_maker("unbolt")
async def test_a_stack_is_built_by_touch_proved_and_won(game):
    await press(game, "Colour: Green")
    await tap_seats(game, 4, 11)
    assert draft(game).colors[4] == draft(game).colors[11] == Color.GREEN
    await press(game, "Extras")
    await tap_seats(game, 0, 4, 4, 0)
    assert draft(game).straps == (Strap((4,), 0), Strap((0,), 4))
    assert game.shows("These bolts hold each other in.")
    assert game.find("Marks").faults == (0, 4)
    await tap_seats(game, 4, 4, 4, 7)
    assert draft(game).straps == (Strap((4,), 0), Strap((7,), 4))
    assert game.shows("Solvable in 3 changes") and not game.find("Marks").faults
    assert shows_the_draft(game)
    await press(game, "Play")
    await game.until(lambda: game.group("tools"))
    await game.seconds(1)
    await follow_hints(game, game.tap)


@in_maker("unbolt")
async def test_a_refused_edit_says_why_and_changes_nothing(game):
    before = draft(game)
    await press(game, "Extras", "Extras: Sleeve")
    await tap_seats(game, 8)
    assert game.shows("A sleeve needs a plate above it.") and draft(game) == before


@in_maker("unbolt", size=(1152, 648))
async def test_the_mouse_mirrors_bolts_paints_and_erases_plates_and_each_undoes(game):
    before = draft(game)
    await press(game, "Mirror")
    await game.click(seat(game, 4))
    assert draft(game).colors[4] == draft(game).colors[7] == Color.RED
    for tool in ("Paint", "Erase"):
        await game.click(tool)
        await game.seconds(0.7)
        await game.click((seat(game, 4).global_position + seat(game, 7).global_position) / 2)
        assert draft(game).plates[1].paint == (Paint.ROSE if tool == "Paint" else Paint.MINT)
    assert len(draft(game).plates) == 2
    for _edit in range(3):
        await game.action("undo")
    await game.seconds(1)
    assert draft(game) == before and shows_the_draft(game)
    assert len(game.group("plates")) == 3


@in_maker("unbolt")
async def test_a_figure_is_chosen_by_picture_and_given_a_weight_and_an_order(game):
    await choose_figure(game, "Scales")
    await press(game, "Extras", "Extras: Weight")
    await tap_seats(game, 0)
    assert (draft(game).figure.name, draft(game).heavy) == ("scales", (0,))
    await press(game, "Order", "Give the cat an order", "Dish: 2", "Dish: 3")
    order = draft(game).order
    steps = game.find("Steps").get_children()
    for step in (0, 2):
        await game.tap(steps[step])
    await proved(game)
    assert draft(game).order == (order[2], order[1], order[0], *order[3:]) != order
    assert draft(game).dish == 1 and StepAt(0) not in game.find("Marks").faults


@in_maker("unbolt")
async def test_the_solution_takes_all_apart_and_an_edit_cuts_it_short(game):
    await proved(game)
    await press(game, "Solution")
    await game.until(lambda: not game.group("bolts"))
    await game.until(lambda: shows_the_draft(game))
    await press(game, "Solution")
    await game.until(lambda: not shows_the_draft(game))
    await press(game, "Suggest")
    await game.seconds(3)
    assert shows_the_draft(game) and maker(game).session.verdict.par == 2


@in_maker("unbolt", size=(640, 360))
async def test_keys_and_the_pad_reach_seats_and_every_strip(game):
    for key in (Key.KEY_UP, Key.KEY_UP, Key.KEY_RIGHT, Key.KEY_ENTER):
        await game.key(key)
    assert draft(game).colors[5] == Color.RED
    a, down, right = (
        JoyButton.JOY_BUTTON_A,
        JoyButton.JOY_BUTTON_DPAD_DOWN,
        JoyButton.JOY_BUTTON_DPAD_RIGHT,
    )
    next_tool = JoyButton.JOY_BUTTON_RIGHT_SHOULDER
    for button in (next_tool, next_tool, next_tool, down, down, right, a):
        await game.pad(button)
    assert len(draft(game).plates) == 4
    for button in (next_tool, down, right, a):
        await game.pad(button)
    assert draft(game).figure is not None
    for button in (next_tool, down, a):
        await game.pad(button)
    order = draft(game).order
    for button in (a, right, a):
        await game.pad(button)
    assert draft(game).order == (order[1], order[0], *order[2:]) != order


def test_every_figure_and_every_tool_has_its_picture():
    rules = find_game("unbolt").maker()
    icons = [tool.icon for tool in rules.tools]
    icons += [one.icon for tool in rules.tools for dial in tool.dials for one in dial.choices]
    paths = [f"res://assets/icons/{icon}.svg" for icon in icons if icon]
    paths += [f"res://assets/pictures/figures/{name}.webp" for name in rules.shelf.names]
    assert [path for path in paths if not ResourceLoader.exists(path)] == []
