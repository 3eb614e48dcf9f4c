"""For a long run, set MONKEY_EVENTS, and MONKEY_SEED for another one: see docs/testing.md."""

import gc
import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from godot import Performance

from scripts.app.catalogue import GAMES
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean.album import is_board_open
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.tour import Tour
from scripts.rules.purr_clean.visits import current_visit
from tests.play.hub.homes import come_home
from tests.play.monkey.agreement import assert_at_rest_and_agreeing, screen
from tests.play.monkey.monkey import Monkey
from tests.play.player import PUZZLES, card, settle

EVENTS = int(os.environ.get("MONKEY_EVENTS", "8000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
LAPS = max(2, min(EVENTS // 5000, 100))
"""Each lap visits the hub and every game."""

_MENUS = ("Pause", "MakerMenu")
_STARS = {"stars": {f"campaign {number}": 1 for number in range(1, 61) if number % 20}}
_VETERAN = {
    "version": 1,
    "wallet": {"coins": 2700, "owned": [], "equipped": {}},
    "sections": {
        "unbolt": _STARS,
        "wood_bolts": _STARS,
        "purr_clean": Tour(room=1).to_json(),
        "purr_clean_album": {f"stars_{job.id}": ["tidy"] for job in JOBS},
    },
}


async def go_home(game, pause=0):
    """By the pause menu, whatever is still moving."""
    for _ in range(20):
        await game.frames(pause)
        app, overlays = game.autoload("App"), game.autoload("Overlays")
        is_busy = overlays.is_open or app.travelling or app.screen_back is not None
        if screen(game) == "hub" and not is_busy:
            return
        if overlays.is_open and overlays.top.name in _MENUS and screen(game) != "hub":
            overlays.top.find_child("Home").grab_focus()
            await game.action("ui_accept")
            await settle(game)
        else:
            await game.back()
        pause = 10
    raise AssertionError(f"there is no way home from {game.texts()}")


async def enter(game, entry):
    await settle(game)
    card(game, entry).get_node("%Play").grab_focus()
    await game.action("ui_accept")
    await settle(game)
    assert screen(game) == entry.name


def is_on_a_job(game):
    return current_visit(game.autoload("Profile").progress).job in JOBS


def footprint(game):
    """What is alive in the hub, but for the cats and trophies, which come with play."""
    homely = (game.find(name) for name in ("Cats", "Trophies", "Arrivals"))
    won = sum(len(node.find_children("*", "", True, False)) for node in homely)
    gc.collect()
    pages = Path("/proc/self/statm")
    resident = (
        int(pages.read_text().split()[1]) * os.sysconf("SC_PAGESIZE") if pages.exists() else 0
    )
    return {
        "nodes": Performance.get_monitor(Performance.OBJECT_NODE_COUNT) - won,
        "orphans": Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
        "objects": Performance.get_monitor(Performance.OBJECT_COUNT),
        "Python blocks": sys.getallocatedblocks(),
        "resident MB": resident >> 20,
    }


@pytest.mark.play(
    files={"profile.json": json.dumps(_VETERAN)}, fresh=True, timeout=600 + EVENTS // 20
)
async def test_a_monkey_breaks_nothing_and_leaks_nothing(game):
    monkey, random = Monkey(game, SEED), Random(SEED)
    bursts, footprints = Counter(), []
    stops = [None, *GAMES]
    for visit in range(LAPS * len(stops)):
        if not is_board_open(game.autoload("Profile").progress):  # The monkey has started over.
            await come_home(game, Progress.from_json(_VETERAN))
        if entry := stops[visit % len(stops)]:
            await enter(game, entry)
        while screen(game) == "purr-clean" and not is_on_a_job(game):
            await monkey.take_a_job()
            await assert_at_rest_and_agreeing(game)
        while monkey.events < EVENTS * (visit + 1) / (LAPS * len(stops)):
            await monkey.burst()
            await assert_at_rest_and_agreeing(game)
            bursts[screen(game)] += 1
        await monkey.burst(random.randrange(6))
        await go_home(game)
        if entry is GAMES[-1]:
            await assert_at_rest_and_agreeing(game)
            footprints.append(footprint(game))
            print(monkey.events, "events:", footprints[-1])
    monkey.stop()
    print(dict(bursts), dict(monkey.gestures), game.autoload("Profile").wallet)
    assert {"hub", *(entry.name for entry in GAMES)} <= set(bursts)
    warm, last = footprints[(len(footprints) - 1) // 2], footprints[-1]
    assert (last["nodes"], last["orphans"]) == (warm["nodes"], warm["orphans"])
    # Glyphs take many laps to fill their caches, in each language and size that the monkey picks.
    for name in ("Python blocks", *(("objects", "resident MB") if LAPS > 20 else ())):
        assert last[name] <= 1.15 * warm[name], name


@pytest.mark.parametrize("entry", PUZZLES, ids=lambda entry: entry.name)
@pytest.mark.play(files={"profile.json": json.dumps(_VETERAN)}, timeout=600 + EVENTS // 20)
async def test_a_monkey_breaks_nothing_in_the_maker(game, entry):
    monkey = Monkey(game, SEED)
    drafts = set()
    while monkey.events < EVENTS / 4:
        if screen(game) != "maker":
            await settle(game)
            game.autoload("App").continue_making(entry)
            await settle(game)
        await monkey.burst()
        await assert_at_rest_and_agreeing(game)
        drafts.update(json.dumps(each.level) for each in game.autoload("MyLevels").library.entries)
    monkey.stop()
    assert len(drafts) > 3
