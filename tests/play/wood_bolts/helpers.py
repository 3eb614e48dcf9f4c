"""Plays Wood Bolts as a player does, and compares what is shown with what the rules hold."""

import json
from math import atan2, dist, remainder, tau

import pytest
from godot import Rect2, Vector3

from scripts.app.catalogue import find_game
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.level_file import read_level
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.state import LOST

LEVEL_COUNT = find_game("wood-bolts").levels
PHONE = (390, 844)
VICTORY = "All planks down!"


def _bar(color, layer, start, end, *holes):
    return {"color": color, "layer": layer, "shape": "bar", "points": [start, end], "holes": holes}


# Red and blue hang by their middles, over one screw and over two. Green hides a hole.
RED, BLUE, GREEN = range(3)
WORKBENCH = {
    "format": 1,
    "name": "Workbench",
    "board": [
        "o . x . . . x .",
        ". . . . . . . .",
        "o . . . . . . .",
        ". . . . . x . x",
        "o . . . . . . .",
        ". . x . . . . .",
        "o . . . . . . .",
        ". . . . x o x .",
        "o . . . . . . .",
    ],
    "planks": [
        _bar("red", 0, [1, 8], [3, 8], [2, 8]),
        _bar("blue", 1, [5, 8], [7, 8], [6, 8]),
        _bar("green", 2, [4, 1], [6, 1], [4, 1], [6, 1]),
    ],
    "solution": [[[2, 8], [0, 8]]],
}

# Left to hang on its top screw, the plank covers the only hole that could become free.
TRAP = {
    "format": 1,
    "name": "Trap",
    "board": [". x . . x . .", ". . . . . . .", ". x . . . . .", ". . . . . . .", ". . . . . . o"],
    "planks": [_bar("red", 0, [1, 4], [4, 4], [1, 4], [4, 4])],
    "solution": [[[4, 4], [6, 0]], [[1, 4], [4, 4]]],
}


def shows_victory(game):
    stays = any(plank.home for plank in puzzle(game).level.planks)
    return game.shows("All in place!" if stays else VICTORY)


def flow(game):
    return game.find("PuzzleFlow")


def puzzle(game):
    return flow(game).puzzle


def planks(game):
    return game.find("Workpiece").planks


def place(game, cell):
    return game.find("Workpiece").to_global(Vector3(*cell, 0))


def board_rect(game):
    """Where the board is drawn, with the lower edge that shows its thickness."""
    board = game.find("Board")
    box = board.global_transform * board.get_aabb()
    top_left = game.position_of(Vector3(box.position.x, box.end.y, 0))
    bottom_right = game.position_of(Vector3(box.end.x, box.position.y - 0.3 * box.size.z, 0))
    return Rect2(top_left, bottom_right - top_left)


def screw_at(game, cell):
    (screw,) = (s for s in game.group("screws") if (s.position.x, s.position.y) == cell)
    return screw


def lifted(game):
    return [screw for screw in game.group("screws") if screw.scale.x > 1.001]


def rings(game):
    """How many holes glow."""
    marks = game.find("OpenHoles")
    return marks.multimesh.instance_count if marks.is_visible_in_tree() else 0


def hinted(game):
    (screw,) = (node for node in game.group("hinted") if node.is_in_group("screws"))
    (hole,) = (node for node in game.group("hinted") if node.is_in_group("holes"))
    return screw, hole


def solution(game):
    level = puzzle(game).level
    return [(level.holes[move.source], level.holes[move.target]) for move in level.solution]


def listen(game, autoload, method):
    """Returns a list that gets the arguments of each call of an autoload's method."""
    node, calls = game.autoload(autoload), []
    original = getattr(node, method)

    def spy(*arguments, **options):
        calls.append((*arguments, options) if options else arguments)
        original(*arguments, **options)

    setattr(node, method, spy)
    return calls


async def open_level(game, number):
    flow(game).open(PuzzleId(Mode.CAMPAIGN, number))
    await game.frames(2)
    assert flow(game).choice.number == number


async def open_workbench(game, data=WORKBENCH):
    level = read_level(json.dumps(data).encode(), "workbench.json")
    flow(game).begin(WoodBoltsRules(), game.find("WoodBolts"), lambda _: level)
    await game.frames(2)


async def move(game, source, target):
    await game.tap(place(game, source))
    await game.tap(place(game, target))


async def rest(game):
    await game.until(lambda: not game.find("Playback").playing)
    await game.seconds(0.6)


async def play(game, moves):
    for source, target in moves:
        await move(game, source, target)
    await rest(game)


async def ask_for_hint(game):
    await game.action("hint")
    await game.until(lambda: not flow(game).thinking, seconds=60)


async def follow_hints(game):
    for _ in range(100):
        await ask_for_hint(game)
        if puzzle(game).won:
            break
        for target in hinted(game):
            await game.tap(target)
    await game.until(lambda: shows_victory(game))


def replayed(game):
    """The position that the rules alone reach from the moves in effect."""
    board = Board(puzzle(game).level)
    state = board.start
    for step in puzzle(game).moves:
        state = board.after(state, step)
    return state


def assert_scene_agrees(game):
    level, state = puzzle(game).level, puzzle(game).state
    heads = sorted(
        (round(s.head.origin.x, 3), round(s.head.origin.y, 3)) for s in game.group("screws")
    )
    assert heads == sorted(level.holes[hole] for hole in state.screws)
    assert len(game.group("holes")) == len(level.holes)
    for plank, piece, pose in zip(planks(game), level.planks, state.planks, strict=True):
        in_play = pose not in (None, LOST)
        is_home = pose is None and (piece.iron or piece.home is not None)
        assert (plank.is_in_group("planks"), plank.visible) == (in_play, in_play or is_home)
        wood = plank.transform * plank.get_node("Slab").transform
        at = wood.origin.x, wood.origin.y
        if is_home:
            assert dist(at, piece.home[:2] if piece.home else level.magnet) < 1e-3 + piece.iron
        if in_play:
            assert at == pytest.approx((pose.x, pose.y), abs=1e-3)
            assert wood.basis.x.length() == pytest.approx(1, abs=1e-3)
        if in_play and not piece.is_marble:
            turn = atan2(wood.basis.x.y, wood.basis.x.x) - atan2(pose.sin, pose.cos)
            assert remainder(turn, tau) == pytest.approx(0, abs=1e-3)
