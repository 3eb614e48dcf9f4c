"""Levels for My levels, and the ways to its sheets."""

import json
from pathlib import Path

from godot import Button, PackedStringArray

from scripts.app.catalogue import find_game
from scripts.app.makers import all_makers, maker_of
from scripts.rules.maker.receiving import read_file
from scripts.rules.maker.sending import code_of
from scripts.rules.maker.verdict import Solvable
from tests.play.player import card, flow, settle

ROOT = Path(__file__).resolve().parents[3]


def path_of(name, number):
    return ROOT / find_game(name).level_folder / f"{number:02}.json"


def code_for(name, number, title):
    level = json.loads(path_of(name, number).read_bytes())
    return code_of(maker_of(name), Solvable(level, 0), title)


def saved(*levels):
    """The `files` of a profile with these levels: each a game, a number and other fields."""
    entries = []
    for place, (name, number, fields) in enumerate(levels):
        entry = read_file(path_of(name, number).read_bytes(), all_makers())
        rules = maker_of(name).maker.puzzle
        par = rules.par(rules.decode_level(entry.proof))
        entries.append(entry.to_json() | {"id": str(place), "par": par, "received": False} | fields)
    return json.dumps({"version": 1, "levels": entries})


async def fill(game, *levels):
    """Another copy of the game saves these levels, and this one takes them in."""
    (game.profile / "levels.json").write_text(saved(*levels), "utf-8")
    await game.gain_focus()
    game.autoload("MyLevels").flush()
    await game.frames(2)


def entries(game):
    return game.autoload("MyLevels").library.entries


def cards(game):
    return [one for one in game.visible(Button) if one.scene_file_path.endswith("level_card.tscn")]


async def open_my_levels(game, player):
    await settle(game)
    await player.press(card(game, find_game("wood-bolts")).get_node("Map"), "My levels")


async def drop(game, path):
    game.root.files_dropped.emit(PackedStringArray([str(path)]))
    await game.frames(2)


async def until_playing(game, name):
    await game.until(lambda: flow(game) is not None and flow(game).level_name == name, seconds=120)
    await settle(game)
