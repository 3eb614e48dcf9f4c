"""Turns a design into a level, and a draft into a proven level."""

import json

from scripts.rules.jobs import finish
from scripts.rules.prng import Prng
from scripts.rules.unbolt.codec import encode_level
from scripts.rules.unbolt.fairness import is_fair
from scripts.rules.unbolt.generator_v1.fitting import fit_puzzle
from scripts.rules.unbolt.generator_v1.search import greedy_changes
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.solver import with_solution
from tools.levels.unbolt.designs import Design

_CANDIDATES = 10
_ATTEMPTS = 1500


def aimed_par(number: int) -> float:
    return 2.8 + number * 0.21


def bake(number: int, design: Design) -> Level:
    """Make several candidates, and keep the one whose par is closest to the aim."""
    prng = Prng(number)
    candidates: list[Level] = []
    for _ in range(_ATTEMPTS):
        level = finish(fit_puzzle(design.frame, design.recipe, prng))
        if level and _shows_its_obstacles(level):
            candidates.append(level)
        if len(candidates) == _CANDIDATES:
            break
    if not candidates:
        raise ValueError(f"level {number}: no fair puzzle was found; change its recipe")
    return min(
        candidates,
        key=lambda each: (
            round(abs(each.par - aimed_par(number))),
            each.par - greedy_changes(each),
        ),
    )


def prove(draft: Level) -> Level:
    level = finish(with_solution(draft))
    if not finish(is_fair(level)):
        raise ValueError("par depends on luck: other colours under the sleeves would cost more")
    return level


def level_text(level: Level) -> str:
    """JSON with a line for each plate, strap, part and seat."""
    return _indented(encode_level(level), "") + "\n"


def _indented(item: object, margin: str) -> str:
    inner = margin + "  "
    if isinstance(item, list) and isinstance(item[0], dict):
        return "[\n" + ",\n".join(inner + json.dumps(each) for each in item) + f"\n{margin}]"
    if isinstance(item, dict) and any(isinstance(each, list) for each in item.values()):
        members = (f'{inner}"{name}": {_indented(each, inner)}' for name, each in item.items())
        return "{\n" + ",\n".join(members) + f"\n{margin}}}"
    return json.dumps(item)


def _shows_its_obstacles(level: Level) -> bool:
    """Whether an obstacle of each kind faces the camera at the start."""

    def in_front(bolt: int) -> bool:
        return bolt % level.columns in (0, level.columns - 1)

    straps = [all(map(in_front, (strap.covers, *strap.bolts))) for strap in level.straps]
    keys = () if level.key is None else (level.key,)
    others = [list(map(in_front, kind)) for kind in (level.sleeves, level.padlocks, keys)]
    return all(any(kind) for kind in (straps, *others) if kind)
