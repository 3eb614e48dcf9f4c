"""What is really drawn."""

import math
from collections import Counter

import pytest
from godot import Color, RenderingServer, Vector3

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.unbolt.play import holders
from tests.play.unbolt import player

pytestmark = pytest.mark.play(game="unbolt", render=True, size=(1024, 576), timeout=400)

PASTELS = {
    "red": Color("#f7626b"),
    "blue": Color("#4da6f5"),
    "green": Color("#52cf85"),
    "yellow": Color("#ffd23f"),
    "purple": Color("#b07df0"),
}
SKY, GRASS, WOOD = Color("#9fdcf7"), Color("#8fd662"), Color("#ebc085")


def difference(first, second):
    return max(abs(first.r - second.r), abs(first.g - second.g), abs(first.b - second.b))


def pixel(game, image, target):
    place = game.root.get_final_transform() * game.position_of(target)
    return image.get_pixel(int(place.x), int(place.y))


def cap(bolt):
    """A spot on the cap's face, above its symbol."""
    return bolt.to_global(Vector3(0, 0.165, 0))


async def test_the_picture_has_the_pastels_the_garden_and_a_shadow(game):
    image = await game.screenshot("unbolt")
    in_view = [bolt for bolt in game.group("bolts") if player.facing(bolt) > 0.7]
    assert {bolt.color for bolt in in_view} == PASTELS.keys()
    for bolt in in_view:
        assert difference(pixel(game, image, cap(bolt)), PASTELS[bolt.color]) < 0.13, bolt.color
    shares = Counter()
    samples = [image.get_pixel(x, y) for x in range(0, 1024, 8) for y in range(80, 576, 8)]
    for sample in samples:
        shares.update(
            name
            for name, color in {"sky": SKY, "grass": GRASS, "wood": WOOD}.items()
            if difference(sample, color) < 0.1
        )
        shares["dark"] += sample.get_luminance() < 0.1
    assert all(shares[name] > 0.05 * len(samples) for name in ("sky", "grass", "wood")), shares
    assert shares["dark"] == 0
    assert pixel(game, image, (game.size.x * 0.4, 20)) == Color.WHITE
    lit, shaded = (pixel(game, image, Vector3(x, 0.52, -0.82)) for x in (-1.9, 1.9))
    assert 0.5 < shaded.get_luminance() / lit.get_luminance() < 0.9


async def test_the_wrong_tool_flashes_red_around_a_cap_that_keeps_its_colour(game):
    bolt = player.front_bolt(game, "green")
    await game.click(player.tool(game, "blue"))
    await game.click(bolt)
    image = await game.screenshot()
    around = pixel(game, image, bolt.to_global(Vector3(0.29, 0, -0.06)))
    assert around.r > 0.8 and around.g < 0.4
    assert difference(pixel(game, image, cap(bolt)), PASTELS["green"]) < 0.13


@pytest.mark.parametrize("number", [2, 9], ids=["strap", "padlock"])
async def test_a_held_bolt_shows_its_colour_out_to_the_rim(game, number):
    game.autoload("Settings").choose(reduced_motion=True)
    game.find("Flow").open(PuzzleId(Mode.CAMPAIGN, number))
    await game.frames(2)
    level = game.find("Flow").puzzle.level
    bolt = game.find("Contraption").bolts[(*level.padlocks, level.straps[0].covers)[0]]
    await player.bring_round(game, bolt)
    image = await game.screenshot()
    for corner in range(5):
        spot = bolt.to_global(Vector3(0, 0.165, 0).rotated(Vector3.BACK, corner * math.tau / 5))
        assert difference(pixel(game, image, spot), PASTELS[bolt.color]) < 0.2, corner


@pytest.mark.parametrize("number", [1, 19, 40, 49, 80])
async def test_it_takes_at_most_150_draw_calls(game, number):
    game.find("Flow").open(PuzzleId(Mode.CAMPAIGN, number))
    await game.action("next_tool")
    await game.action("hint")
    await game.until(lambda: game.group("hinted"))
    puzzle = game.find("Flow").puzzle
    held = max(puzzle.level.colors, key=lambda b: len(holders(puzzle.level, puzzle.state, b)))
    game.find("Holders").ask_about(held)
    await game.screenshot()
    calls = RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
    assert 50 < RenderingServer.get_rendering_info(calls) <= 150
