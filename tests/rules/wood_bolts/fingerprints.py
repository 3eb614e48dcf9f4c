"""Hashes of exact results. If one changes, so must the version that it is listed under."""

import hashlib

from scripts.rules.jobs import finish
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator import DIFFICULTIES, generate
from scripts.rules.wood_bolts.level_file import write_level
from scripts.rules.wood_bolts.sketch import Drill, Drilling
from tools.levels.wood_bolts.drawings import parse_drawing
from tools.levels.wood_bolts.players import greedy_player

PLAY_BY_RULES_VERSION = {1: "0126b892e11bd5d2"}
LEVELS_BY_GENERATOR_VERSION = {1: "711add3345689cff"}

_PICTURES = (
    "Tree: R 30 33, G 01 34 61, G 14 36 54, G 16 38 56, W 39",
    "Cake: G 00 60, R# 01 62 @11 51, W 03 63, B# 14 55 @14 54, W 16 18 |, W 36 38, R 19 |, R 39",
    "Star: R 39 26 |, B 26 06 |, G 06 24 |, B 24 11 |, R 11 33 |, W 35, W 09 |",
)


def play():
    """Every bit of every frame, event and resting state of thirty seeded games."""
    digest = hashlib.sha256()
    for seed in range(30):
        random = Prng(seed)
        drill = Drill(parse_drawing(_PICTURES[seed % len(_PICTURES)]))
        board = Board(drill.level(Drilling(spare=4, hidden=1, decoys=2), random))
        state = board.start
        for _ in range(20):
            if state.won or (move := greedy_player(board, state, random)) is None:
                break
            motion = board.motion(state, move)
            frames, state = list(motion), motion.finish()
            digest.update(repr((frames, state)).encode())
    return digest.hexdigest()[:16]


def generated_levels():
    files = (write_level(finish(generate(seed=7, difficulty=n))) for n in range(DIFFICULTIES))
    return hashlib.sha256("".join(files).encode()).hexdigest()[:16]
