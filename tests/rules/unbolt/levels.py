"""Levels for the tests: the campaign's, small written ones, and random ones."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from scripts.rules.history import History
from scripts.rules.outcome import Outcome
from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.level import Level, Plate, Strap
from scripts.rules.unbolt.level_file import level_path, read_level
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import State, Unscrew, apply
from scripts.rules.unbolt.reach import is_solvable

ROOT = Path(__file__).parents[3]
_LETTERS = {color[0]: color.value for color in Color} | {".": None}


@cache
def campaign(number):
    path = ROOT / level_path(number)
    return read_level(path.read_bytes(), path.name)


def draft(*plates, **obstacles):
    """Plates from the bottom up, each as the initials of its bolts' colours."""
    stack = [{"radius": 1, "bolts": [_LETTERS[letter] for letter in each]} for each in plates]
    return {"plates": stack, **obstacles}


def written(*plates, **obstacles):
    return decode_level(draft(*plates, **obstacles), proven=False)


def history_of(level):
    return History(State(), lambda state, move: apply(level, state, move))


def after(level, *bolts):
    history = history_of(level)
    for bolt in bolts:
        assert isinstance(history.play(Unscrew(bolt, level.colors[bolt])), Outcome)
    return history.state


@st.composite
def small_levels(draw, most_sleeves=2):
    """Up to nine bolts in three colours, with any obstacles that leave them solvable."""
    row = st.tuples(*[st.sampled_from(list(Color)[:3])] * 3)
    level = Level(tuple(Plate(1.0, bolts) for bolts in draw(st.lists(row, min_size=2, max_size=3))))
    key = draw(st.sampled_from(list(level.colors)))
    for bolt in draw(st.permutations(list(level.colors))):
        options = [level, replace(level, key=key, padlocks=(*level.padlocks, bolt))]
        for hold in level.strap_holds(bolt):
            options.append(replace(level, straps=(*level.straps, Strap(hold, bolt))))
        if level.plate_of(bolt) + 1 < len(level.plates) and len(level.sleeves) < most_sleeves:
            options += [replace(level, sleeves=(*level.sleeves, bolt))] * 2
        level = draw(st.sampled_from([each for each in options if is_solvable(each)]))
    return level


any_level = small_levels() | st.integers(1, 40).map(campaign)


def moves_in(level):
    """Mostly with the right tool, so that play gets somewhere."""
    fitting = st.sampled_from([Unscrew(bolt, color) for bolt, color in level.colors.items()])
    wild = st.builds(Unscrew, st.integers(-1, 37), st.none() | st.sampled_from(Color))
    return st.lists(st.one_of(fitting, fitting, fitting, wild), min_size=10, max_size=80)
