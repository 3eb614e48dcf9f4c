"""Hashes of exact results, which never change for a released version.

This needs only the standard library, so that it runs on every platform's engine.
"""

import hashlib
from dataclasses import replace
from pathlib import Path

from scripts.rules.jobs import finish
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator import DIFFICULTIES, GENERATOR_VERSION, generate
from scripts.rules.wood_bolts.generator_v1.sketch import Drill, Drilling
from scripts.rules.wood_bolts.level_file import read_level, write_level
from scripts.rules.wood_bolts.state import RULES_VERSION, Move
from tools.levels.wood_bolts.drawings import parse_drawing
from tools.levels.wood_bolts.players import greedy_player

PLAY_BY_RULES_VERSION = {1: "0126b892e11bd5d2", 2: "8acaf278b2eeb286"}
LEVELS_BY_GENERATOR_VERSION = {1: "711add3345689cff", 2: "edc5aa11eace4562"}

# Under rules 1, a plank creeps for ten seconds after the first line, and jams after the second.
AWKWARD_LINES = {
    27: (((2, 4), (6, 4)), ((5, 7), (6, 8)), ((1, 7), (0, 4))),
    30: (((1, 3), (6, 3)), ((3, 7), (0, 2)), ((5, 3), (1, 3))),
}

_LEVELS = Path(__file__).parents[1] / "released/fixtures/levels"
_PICTURES = (
    "Tree: R 30 33, G 01 34 61, G 14 36 54, G 16 38 56, W 39",
    "Cake: G 00 60, R# 01 62 @11 51, W 03 63, B# 14 55 @14 54, W 16 18 |, W 36 38, R 19 |, R 39",
    "Star: R 39 26 |, B 26 06 |, G 06 24 |, B 24 11 |, R 11 33 |, W 35, W 09 |",
)


def play(version=RULES_VERSION):
    """Every bit of every frame, event and resting state of thirty seeded games.

    From version 2 on, the awkward lines are played as well.
    """
    digest = hashlib.sha256()
    for seed in range(30):
        random = Prng(seed)
        drill = Drill(parse_drawing(_PICTURES[seed % len(_PICTURES)]))
        level = drill.level(Drilling(spare=4, hidden=1, decoys=2), random)
        board = Board(replace(level, rules_version=version))
        state = board.start
        for _ in range(20):
            if state.won or (move := greedy_player(board, state, random)) is None:
                break
            state = _add_move(digest, board, state, move)
    for number, line in AWKWARD_LINES.items() if version >= 2 else ():
        level = read_level((_LEVELS / f"wood_bolts-{number}.json").read_bytes(), "")
        board = Board(replace(level, rules_version=version))
        state = board.start
        for cells in line:
            state = _add_move(digest, board, state, Move(*map(level.holes.index, cells)))
    return digest.hexdigest()[:16]


def generated_levels(version=GENERATOR_VERSION):
    files = (write_level(finish(generate(7, n, version))) for n in range(DIFFICULTIES))
    return hashlib.sha256("".join(files).encode()).hexdigest()[:16]


def _add_move(digest, board, state, move):
    motion = board.motion(state, move)
    frames = list(motion)
    state = motion.finish()
    # The first hash was taken while this event had a shorter name.
    digest.update(repr((frames, state)).replace("LeftScreen(", "Left(").encode())
    return state
