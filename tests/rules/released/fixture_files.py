"""Files that release 0.1 wrote, and what it read from them. They are never made again."""

import hashlib
import json
from pathlib import Path

from scripts.rules.jobs import finish
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.wood_bolts.rules import WoodBoltsRules

FIXTURES = Path(__file__).with_name("fixtures")
RULES = {"unbolt": UnboltRules, "wood_bolts": WoodBoltsRules}
GAME_NUMBERS = {"unbolt": 0, "wood_bolts": 1}


def read_table(name):
    return json.loads((FIXTURES / name).read_bytes())


ATTEMPTS = read_table("attempts.json")
GENERATED = read_table("generated.json")
"""By game and puzzle: its code, its par, and the fingerprint of its level."""


def fingerprint(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def generate(rules, code):
    return finish(rules.generate(code.seed, code.difficulty, code.version))


def golden_row(rules, code, level):
    return [str(code), rules.par(level), fingerprint(rules.encode_level(level))]


def attempt_row(rules, puzzle):
    """What attempts.json says of a puzzle. Counting its undos takes it back to its start."""
    row = {
        "level": fingerprint(rules.encode_level(puzzle.level)),
        "state": fingerprint(rules.encode_state(puzzle.state)),
        "moves": [rules.encode_move(move) for move in puzzle.moves],
        "cost": puzzle.cost,
        "par": puzzle.par,
        "can_redo": puzzle.can_redo,
        "undos": 0,
    }
    while puzzle.can_undo:
        puzzle.undo()
        row["undos"] += 1
    return row
