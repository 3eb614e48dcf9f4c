"""A held bolt shows what holds it."""

import pytest
from godot import Key, Mesh

from tests.play.unbolt import player
from tests.play.unbolt.player import facing, open_level

pytestmark = pytest.mark.play(game="unbolt", size=(360, 640))


def shown(game):
    holders = game.find("Holders")
    return holders.held, holders.holders


def has_paint(paints, color):
    return any(paint == pytest.approx(tuple(color), abs=0.01) for paint in paints)


@pytest.mark.parametrize(
    ("number", "held", "holders"),
    [(2, 5, [1]), (6, None, [5, 6, 7, 8, 9]), (24, 13, [5]), (24, 16, [15, 17])],
    ids=["strap", "sleeve", "padlock", "strap-with-two-ends"],
)
async def test_a_tap_shows_the_holders_until_a_tap_elsewhere(game, number, held, holders):
    level, bolts = await open_level(game, number)
    held = level.sleeves[0] if held is None else held
    await player.bring_round(game, bolts[held], game.tap)
    await game.tap(bolts[held])
    await game.seconds(2)
    assert shown(game) == (held, holders)
    await game.tap((340, 150))
    assert shown(game) == (None, [])


async def test_the_mouse_and_the_ring_show_them_without_a_press(game):
    _, bolts = await open_level(game, 2)
    game.mouse_move(bolts[3])
    await game.frames()
    assert shown(game) == (3, [0])
    game.mouse_move((340, 150))
    await game.frames()
    assert shown(game) == (None, [])
    for key in (Key.KEY_C, Key.KEY_DOWN):
        await game.key(key)
    assert shown(game) == (3, [0])


async def test_a_lesson_points_at_its_strap_until_that_is_off(game):
    await player.unscrew(game, player.front_bolt(game, "red"), game.tap)
    _, bolts = await open_level(game, 2)
    assert game.shows("A strap covers") and shown(game) == (3, [0])
    assert facing(bolts[3]) > 0.5 and facing(bolts[0]) > 0.5
    await player.unscrew(game, bolts[0], game.tap)
    assert not game.shows("A strap covers") and shown(game) == (None, [])


async def test_a_small_level_opens_cleanly_while_a_large_one_shows_holders(game):
    await player.unscrew(game, player.front_bolt(game, "red"), game.tap)
    await open_level(game, 40)
    assert shown(game)[0] is not None
    await open_level(game, 1)
    assert shown(game) == (None, [])


async def test_a_band_has_its_holders_colour_unless_a_sleeve_hides_that(game):
    level, _ = await open_level(game, 40)
    contraption = game.find("Contraption")
    assert any(set(strap.bolts) & set(level.sleeves) for strap in level.straps)
    for strap in level.straps:
        mesh = contraption.obstacles[strap.covers].get_node("%Body").mesh
        paints = {tuple(each) for each in mesh.surface_get_arrays(0)[Mesh.ARRAY_COLOR]}
        seen = {
            color
            for color in level.tools
            if has_paint(paints, contraption.colors.get_color(color.value, "Bolt"))
        }
        assert seen == {level.colors[bolt] for bolt in strap.bolts if bolt not in level.sleeves}
