import json

import pytest
from godot import Button, Control, Vector2

from tests.play import layout, tour
from tests.play.player import Player

SIZES = [(360, 640), (390, 844), (1280, 720), (2560, 1080)]
LOCALES = ["en_US", "zh_CN"]
LARGEST = {"settings.json": json.dumps({"version": 1, "ui_scale": 1.6})}


def case(name, **options):
    return pytest.param(name, marks=pytest.mark.play(timeout=600, **options))


CASES = [
    *(case(f"{one}-{w}x{h}", locale=one, size=(w, h)) for one in LOCALES for w, h in SIZES),
    case("phone-on-its-side", size=(844, 390)),
    case("largest-interface", size=(1280, 720), files=LARGEST),
]


@pytest.mark.parametrize("name", CASES)
async def test_every_screen_fits_around_a_notch(game, name):
    on_a_phone = min(game.root.size.x, game.root.size.y) < 400
    found, player = [], Player(game, "touch" if on_a_phone else "mouse")
    await layout.add_notch(game)
    try:
        for route in (tour.menus, tour.games, tour.extras):
            async for screen in route(game, player):
                found += [f"{screen}: {fault}" for fault in layout.faults(game)]
    finally:
        layout.remove_notch(game)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("fault", "properties"),
    [
        ("leaves the safe area", {"position": Vector2(-20, 200)}),
        ("is too small", {"scale": Vector2(0.5, 0.5)}),
        ("is cut short", {"clip_text": True, "text": "A very long text"}),
        ("has no glyph", {"text": "ก"}),
        ("overlaps", {"position": Vector2(10, 10)}),
    ],
)
async def test_the_check_finds_a_planted_fault(game, fault, properties):
    button = Button.new()
    for name, value in ({"text": "OK", "position": Vector2(500, 100)} | properties).items():
        setattr(button, name, value)
    game.visible(Control)[0].get_canvas_layer_node().add_child(button)
    await game.frames(2)
    assert any(fault in line for line in layout.faults(game))
