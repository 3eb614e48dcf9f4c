"""Format 2 of the level file."""

import json
from dataclasses import replace

import pytest

from scripts.rules.wood_bolts.codec import encode_level
from scripts.rules.wood_bolts.level_file import LevelError, read_level, write_level
from scripts.rules.wood_bolts.state import Move
from tools.levels.wood_bolts.blueprints import Blueprint, build
from tools.levels.wood_bolts.campaign import campaign_level

PIECES = "R 25 45 cw pocket 2 4 90, B 01 21 iron, G 53 73, W marble 6 3.72 cup 6 1"
LEVEL = replace(
    build(Blueprint("All", "", (8, 9), PIECES, "07", magnet="48")), solution=(Move(1, 0),)
)


def changed(path, value):
    data = place = encode_level(LEVEL)
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        place = place[key]
    place[last] = value
    if value is None:
        del place[last]
    return json.dumps(data).encode()


def test_a_level_with_all_the_hardware_is_read_as_it_was_written():
    text = write_level(LEVEL)
    assert '"format": 2' in text
    assert read_level(text.encode(), "all.json") == LEVEL
    shouted = "\ufeff" + text.upper().replace("TRUE", "true").replace("\n", "\r\n")
    assert read_level(shouted.encode(), "all.json") == replace(LEVEL, name="ALL")


def test_a_level_without_hardware_is_still_written_in_format_1():
    assert encode_level(campaign_level(60))["format"] == 1


SECOND_MARBLE = {"color": "white", "at": [7, 3.72], "cup": [4, 1]}
MISTAKES = [
    ("format", 1, "marbles: unknown field"),
    ("magnet", None, "planks[1]: iron needs a magnet"),
    ("magnet", [1, 7], "magnet: lies over the hole at [0, 7]"),
    ("magnet", [8, 0], "magnet[0]: expected a number from 0 to 7"),
    ("planks.1.iron", False, "magnet: has no iron to pull"),
    ("planks.0.iron", True, "planks[0]: iron can have neither a pocket nor a spring"),
    ("planks.0.spring", "left", "planks[0].spring: expected one of clockwise, anticlockwise"),
    ("planks.0.pocket.turn", [1, 1], "pocket.turn: its cosine and sine belong to no angle"),
    ("planks.0.pocket", {"at": [3, 5], "turn": [-1, 0]}, "planks[0]: starts in its pocket"),
    ("planks.0.pocket.at", [2, 5], "planks[0]: its pocket lies over the hole at [2, 5]"),
    ("planks.0.pocket.at", [4, 0], "planks[0]: its pocket reaches past the edge of the board"),
    ("marbles.0.at", [6, 5], "marbles[0]: does not start at rest"),
    ("marbles.0.at", [6, 3.2], "marbles[0]: overlaps a plank or another marble"),
    ("marbles.0.cup", [6, 3.9], "marbles[0]: starts in its cup"),
    ("marbles.0.cup", [0, 7], "marbles[0]: its cup lies over the hole at [0, 7]"),
    ("marbles.0.cup", [6, 99], "marbles[0].cup[1]: expected a number"),
    ("marbles", [*encode_level(LEVEL)["marbles"], SECOND_MARBLE], "another marble is white too"),
]


@pytest.mark.parametrize(("path", "value", "message"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_mistake_in_the_hardware_names_the_field_and_the_cause(path, value, message):
    with pytest.raises(LevelError) as refusal:
        read_level(changed(path, value), "all.json")
    assert message in str(refusal.value)


def test_only_a_level_or_upright_bar_can_be_sprung():
    slanted = replace(build(Blueprint("", "", (7, 7), "R 11 33 cw", "06")), solution=(Move(1, 0),))
    with pytest.raises(LevelError, match="only a level or upright bar can have a spring"):
        read_level(write_level(slanted).encode(), "slanted.json")
