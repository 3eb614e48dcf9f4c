import pytest

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.unbolt.chapters import TARIFF
from scripts.rules.unbolt.solver import moves_for_tools
from tests.play.unbolt import player
from tests.play.unbolt.player import SETTLED, counter, open_level

pytestmark = pytest.mark.play(game="unbolt")


@pytest.mark.parametrize("first", [1, 11, 21, 31])
async def test_every_level_is_won_by_tapping_out_its_solution(game, first):
    for number in range(first, first + 10):
        level, bolts = await open_level(game, number)
        assert [each.color for each in game.group("tools")] == list(level.tools)
        for move in moves_for_tools(level, level.solution):
            await player.unscrew(game, bolts[move.bolt], game.tap)
        await game.until(lambda: game.shows("Cleanly dismantled!"))
        assert game.shows(f"Tool changes: {level.par} • Par: {level.par}")
    won = [PuzzleId(Mode.CAMPAIGN, number) for number in range(first, first + 10)]
    assert game.autoload("Profile").wallet.coins == sum(map(TARIFF.worth, won))


@pytest.mark.parametrize(
    ("number", "held", "reason"),
    [
        (2, lambda level: level.straps[0].covers, "A strap covers"),
        (6, lambda level: level.sleeves[0], "A sleeve hides"),
        (9, lambda level: level.padlocks[0], "open the padlocks"),
    ],
    ids=["strap", "sleeve", "padlock"],
)
async def test_an_obstacle_refuses_says_why_and_comes_back_on_undo(game, number, held, reason):
    level, bolts = await open_level(game, number)
    start, bolt = player.picture(game), bolts[held(level)]
    await player.bring_round(game, bolt)
    await game.click(player.tool(game, bolt.color))
    assert not bolt.get_node("%Halo").visible
    await game.click(bolt)
    assert counter(game).startswith("0/") and game.shows(reason)
    await player.follow_hints(game)
    await game.seconds(SETTLED)
    assert len(player.picture(game)) == 2 * len(level.plates)
    for _ in bolts:
        await game.action("undo")
    await game.seconds(SETTLED)
    assert player.picture(game) == start


async def test_sleeved_bolts_all_look_alike_until_the_plate_above_drops(game):
    level, bolts = await open_level(game, 6)
    sleeved = [bolts[bolt].get_node("%Body") for bolt in level.sleeves]
    assert len({body.mesh for body in sleeved}) == 1
    await player.clear_layer(game, 2.0)
    assert len({body.mesh for body in sleeved}) == 3


async def test_a_hint_marks_one_bolt_in_view_until_the_next_move(game):
    await open_level(game, 30)
    bolt = await player.ask_hint(game)
    assert player.facing(bolt) > 0.8
    assert game.shows(f"needs the {bolt.color} tool")
    await player.unscrew(game, bolt)
    assert not game.group("hinted")


async def test_an_endless_level_is_generated_and_won(game):
    await open_level(game, 22, Mode.ENDLESS)
    await player.follow_hints(game)
    await player.victory(game)
    assert game.autoload("Profile").wallet.coins == TARIFF.difficulties[6]
    await game.click("Next level")
    await game.until(lambda: game.shows("Endless 23"))


async def test_the_first_minute_teaches_one_thing_at_a_time(game):
    assert game.shows("Pick a tool.")
    await game.click(player.tool(game, "red"))
    assert game.shows("Now pick a matching bolt")
    await game.click(player.front_bolt(game, "red"))
    assert game.shows("Drag to turn it")
    await game.drag((500, 300), (600, 300))
    assert game.shows("Sweep from one glowing bolt")
    await player.follow_hints(game)
    await player.victory(game)
    await game.click("Next level")
    assert game.shows("A strap covers")
