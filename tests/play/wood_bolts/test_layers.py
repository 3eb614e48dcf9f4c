"""The stacking order and the plugged holes can be seen, and are explained."""

import pytest
from godot import JoyButton, Key

from tests.play.wood_bolts import helpers as wood
from tests.play.wood_bolts.helpers import PHONE

pytestmark = pytest.mark.play(game="wood-bolts", size=PHONE)


def dimmed(game):
    woods = [plank.get_node("Slab").wood for plank in wood.planks(game)]
    return [one.get_shader_parameter("dim") > 0.5 for one in woods]


async def brightness(game):
    """Returns a function that gives the brightness of the picture at a point of the board."""
    await game.seconds(1)
    image = await game.screenshot()

    def at(x, y):
        pixel = game.root.get_final_transform() * game.position_of(wood.place(game, (x, y)))
        return image.get_pixel(int(pixel.x), int(pixel.y)).get_luminance()

    return at


@pytest.mark.parametrize(
    ("number", "layers", "text"),
    [
        (2, [0, 1], "casts a shadow on the one below"),
        (3, [0, 0], "These two lie in one layer"),
        (4, [0, 1], "One screw can hold planks in several layers."),
        (5, [0, 0, 0, 1], "Pick a plank to see"),
    ],
)
async def test_each_lesson_on_layers_comes_in_a_level_that_shows_it(game, number, layers, text):
    await wood.open_level(game, number)
    assert game.shows(text)
    assert sorted(plank.layer for plank in wood.puzzle(game).level.planks) == layers


async def test_the_lesson_goes_on_once_a_plank_swings_and_ends_with_level_5(game):
    await wood.open_level(game, 2)
    await wood.play(game, wood.solution(game)[:1])
    assert game.shows("Planks in different layers swing past each other.")
    await wood.open_level(game, 6)
    assert not game.find("Coach").text


@pytest.mark.parametrize(("at", "layer"), [((1.2, 4.8), 0), ((3, 3), 1)], ids=["alone", "stacked"])
async def test_a_tap_on_a_plank_dims_the_other_layers_for_a_moment(game, at, layer):
    await wood.open_level(game, 5)
    await game.tap(wood.place(game, at))
    await game.seconds(0.3)
    assert dimmed(game) == [plank.layer != layer for plank in wood.puzzle(game).level.planks]
    assert game.shows(f"Layer {layer + 1} of 2, from the back")
    await game.seconds(2)
    assert not any(dimmed(game))


@pytest.mark.parametrize("device", ["keys", "pad"])
async def test_a_key_or_a_shoulder_button_lights_one_layer_after_another(game, device):
    await wood.open_level(game, 5)
    for forward, layer in ((True, 0), (True, 1), (True, 0), (False, 1)):
        if device == "keys":
            await game.key(Key.KEY_C if forward else Key.KEY_X)
        else:
            await game.pad(
                JoyButton.JOY_BUTTON_RIGHT_SHOULDER
                if forward
                else JoyButton.JOY_BUTTON_LEFT_SHOULDER
            )
        await game.seconds(0.3)
        assert dimmed(game) == [plank.layer != layer for plank in wood.puzzle(game).level.planks]
        assert game.shows(f"Layer {layer + 1} of 2, from the back")
    await game.seconds(3)
    assert game.shows("to see one layer after another.")


async def test_a_plug_takes_no_screw_and_says_so(game):
    await wood.open_workbench(game)
    await game.tap(wood.place(game, (3.5, 5.5)))
    assert not game.shows("plugged")
    await wood.move(game, (2, 3), (3, 6))
    await wood.rest(game)
    assert game.shows("That hole is plugged.")
    assert wood.puzzle(game).moves == ()
    wood.assert_scene_agrees(game)


@pytest.mark.play(render=True)
async def test_of_two_red_planks_the_upper_is_paler_and_has_a_dark_edge(game):
    await wood.open_level(game, 5)
    at = await brightness(game)
    upper = sum(at(3 + step / 10, 3) for step in range(8)) / 8
    lower = sum(at(0.6 + step / 10, 5) for step in range(8)) / 8
    assert upper > lower + 0.1
    assert min(at(2 + step / 100, 5) for step in range(80)) < lower - 0.15


@pytest.mark.play(render=True)
async def test_every_bare_place_of_the_grid_shows_a_plug_that_is_no_hole(game):
    at = await brightness(game)
    for x, y in ((x, y) for x in range(7) for y in (0, 1, 4, 5)):
        across = [at(x + step / 50, y) for step in range(-12, 13)]
        assert 0.4 < min(across) < min(at(x + 0.3, y), at(x - 0.3, y)) - 0.06, (x, y)
