"""Arms, rings and the cat's order, played with real input."""

import pytest
from godot import JoyButton, Key, TranslationServer

from scripts.rules.unbolt.codec import encode_level
from scripts.rules.unbolt.cursor import step_towards
from scripts.unbolt.campaign import ModelledRules, load_level
from scripts.unbolt.figure_seats import front_place
from tests.play.unbolt import player
from tests.play.unbolt.player import counter, open_level

pytestmark = pytest.mark.play(game="unbolt", size=(360, 640))


def hidden(game):
    return [
        bolt for bolt, pip in game.find("Contraption").pips.items() if pip.shown and pip.visible
    ]


async def unscrew(game, bolts, *numbers):
    for number in numbers:
        await player.unscrew(game, bolts[number], game.tap)
        await game.seconds(0.4)


async def win_by_hints(game, number):
    level, _ = await open_level(game, number)
    await player.follow_hints(game, game.tap)
    await game.until(lambda: game.shows("Cleanly dismantled!"))
    assert game.shows(f"Tool changes: {level.par} • Par: {level.par}"), number


async def test_tapping_what_the_hints_mark_wins_the_last_level(game):
    await win_by_hints(game, 80)


@pytest.mark.slow
@pytest.mark.parametrize("first", [41, 51, 61, 71])
async def test_tapping_what_the_hints_mark_wins_every_level_at_par(game, first):
    for number in range(first, first + 10):
        await win_by_hints(game, number)


async def test_a_raised_bolt_is_refused_and_points_at_what_outweighs_it(game):
    _, bolts = await open_level(game, 41)
    assert game.shows("Market Scales") and not hidden(game)
    height = bolts[1].global_position.y
    await unscrew(game, bolts, 0)
    assert hidden(game) == [1, 2] and bolts[1].global_position.y > height + 0.1
    assert game.shows("The lighter side rises")
    assert [label.text for label in game.find("Contraption").tallies.labels.values()] == [
        "2",
        "3",
    ]
    await game.tap(bolts[2])
    arrows = game.find("Holders")
    assert (counter(game), arrows.held, arrows.holders) == ("1/6", 2, [3, 4, 5])
    assert game.shows("too light")
    await game.tap("Undo")
    await game.seconds(0.6)
    assert not hidden(game) and bolts[1].global_position.y == pytest.approx(height, abs=0.01)


async def test_a_sweep_stops_taking_bolts_once_their_side_has_risen(game):
    _, bolts = await open_level(game, 41)
    await unscrew(game, bolts, 3)
    await game.tap(player.tool(game, "red"))
    await game.drag(bolts[0], bolts[2], touch=True, steps=6)
    assert counter(game) == "3/6" and bolts[2].in_place


async def test_a_hooded_bolt_counts_down_as_the_ring_turns(game):
    _, bolts = await open_level(game, 51)
    count = game.find("Contraption").pips[2].get_node("%Count")
    assert (hidden(game), count.text) == ([2, 3], "2")
    await game.tap(bolts[2])
    assert counter(game) == "0/6" and game.shows("counts the turns")
    assert game.find("Holders").held == 2
    await unscrew(game, bolts, 4)
    assert (hidden(game), count.text) == ([1, 2], "1")
    await unscrew(game, bolts, 0)
    assert hidden(game) == [1] and game.find("Contraption").pips[0].visible


async def test_a_ring_with_no_bolt_in_reach_runs_on_and_the_coach_says_why(game):
    _, bolts = await open_level(game, 51)
    await unscrew(game, bolts, 4, 5, 3, 1, 0)
    assert game.shows("the wheel runs on") and not hidden(game)


async def test_a_stuck_player_is_offered_a_rewind_at_once_and_it_is_no_hint(game):
    _, bolts = await open_level(game, 61)
    await unscrew(game, bolts, 3, 5, 6)
    assert game.find("Order").delivery.dish == (6,)
    assert game.shows("no way to win") and game.find("Flow").session.hints_used == 0
    offer = game.find("Flow").get_node("%RewindOffer")
    await game.seconds(0.5)
    assert not offer.get_global_rect().intersects(game.find("Order").get_global_rect())
    await game.tap(bolts[4])
    assert counter(game) == "3/7"
    await game.tap("Rewind")
    assert counter(game) == "2/7" and not game.shows("no way to win")
    assert game.find("Order").delivery.dish == (None,)
    await player.follow_hints(game, game.tap)
    assert len(game.find("Order").delivery.used) == 7


async def test_a_full_dish_refuses_a_spare_and_says_so(game):
    _, bolts = await open_level(game, 61)
    await unscrew(game, bolts, 4)
    await game.tap(bolts[6])
    assert counter(game) == "1/7" and game.shows("The dish is full")


def standing(game):
    places = [tuple(round(x, 2) for x in bolt.global_position) for bolt in game.group("bolts")]
    return places, hidden(game), game.find("Order").delivery


async def test_a_resumed_level_stands_as_it_was_left(game):
    await open_level(game, 79)
    await player.follow_hints(game, game.tap, leaving=7)
    await game.seconds(1)
    game.find("Turntable").reset(0.0, True)
    left = standing(game)
    await open_level(game, 1)
    assert not game.find("Order").is_visible_in_tree()
    await open_level(game, 79)
    assert standing(game) == left


KEYS = {1: Key.KEY_RIGHT, -1: Key.KEY_LEFT, 1j: Key.KEY_UP, -1j: Key.KEY_DOWN}
PAD = {
    1: JoyButton.JOY_BUTTON_DPAD_RIGHT,
    -1: JoyButton.JOY_BUTTON_DPAD_LEFT,
    1j: JoyButton.JOY_BUTTON_DPAD_UP,
    -1j: JoyButton.JOY_BUTTON_DPAD_DOWN,
}


def routes_from(game, start):
    """The directions that lead the ring to each bolt."""
    contraption = game.find("Contraption")
    left = {bolt: node for bolt, node in contraption.bolts.items() if node.in_place}
    places = {bolt: front_place(contraption, node) for bolt, node in left.items()}
    routes, queue = {start: []}, [start]
    for bolt in queue:
        for direction in KEYS:
            if (other := step_towards(places, bolt, direction)) not in routes:
                routes[other] = [*routes[bolt], direction]
                queue.append(other)
    assert routes.keys() == left.keys()
    return routes


@pytest.mark.parametrize(("device", "controls"), [("key", KEYS), ("pad", PAD)])
async def test_the_ring_reaches_every_bolt_of_a_figure_and_wins(game, device, controls):
    level, _ = await open_level(game, 78)
    await game.action("next_tool")
    for bolt in level.moves:
        while player.selected(game) != [level.colors[bolt]]:
            await game.action("next_tool")
        for direction in routes_from(game, game.find("Cursor").bolt)[bolt]:
            await getattr(game, device)(controls[direction])
        await game.action("select")
        await game.seconds(0.5)
    assert game.find("Flow").puzzle.stars == 3


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (960, 540), (700, 600)])
async def test_the_order_and_the_bolts_are_on_screen_and_apart(game, size):
    await game.resize(*size)
    await open_level(game, 73)
    card = game.find("Order").get_global_rect()
    window = game.root.get_visible_rect()
    assert window.encloses(card)
    for bolt in game.group("bolts"):
        place = game.position_of(bolt)
        assert window.grow(-10).has_point(place) and not card.grow(10).has_point(place)


def test_a_figure_without_a_model_is_refused_by_name():
    data = encode_level(load_level(41))
    data["figure"]["name"] = "zeppelin"
    with pytest.raises(ValueError, match="there is no model of 'zeppelin'"):
        ModelledRules.decode_level(data)
    data["figure"]["name"] = "robot"
    with pytest.raises(ValueError, match="not that of the model of 'robot'"):
        ModelledRules.decode_level(data)


@pytest.mark.play(game="unbolt", locale="zh_CN")
async def test_every_level_has_a_chinese_name(game):
    names = [TranslationServer.translate(load_level(n).name, "level name") for n in range(1, 81)]
    assert [name for name in names if str(name).isascii()] == []
    assert game.shows(str(names[0]))
