"""Draws every screen into build/screenshots, and counts its draw calls."""

import pytest
from godot import Performance

from tests.play import tour
from tests.play.player import Player

MOST_DRAW_CALLS = 150


def case(locale, *size):
    marks = pytest.mark.play(render=True, locale=locale, size=size, timeout=900)
    return pytest.param(f"{locale[:2]}-{size[0]}x{size[1]}", marks=marks)


@pytest.mark.parametrize("route", [tour.menus, tour.games, tour.extras])
@pytest.mark.parametrize("name", [case("en_US", 1280, 720), case("zh_CN", 390, 844)])
async def test_every_screen_draws_in_few_calls(game, name, route):
    calls = {}
    async for screen in route(game, Player(game)):
        await game.screenshot(f"tour-{name}-{screen}")
        calls[screen] = Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
    print(calls)
    assert min(calls.values()) > 0
    assert {screen: count for screen, count in calls.items() if count > MOST_DRAW_CALLS} == {}
