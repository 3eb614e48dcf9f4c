"""Slow searches that try every single move through the real rules, and know nothing of sweeps."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product

from scripts.rules.outcome import Outcome
from scripts.rules.unbolt.play import State, Unscrew, apply, blockers


def fewest_changes(level, state):
    in_hand = level.colors[state.removed[-1]] if state.removed else None
    return _sure_of((level,), frozenset(state.removed), in_hand)


def fewest_changes_without_luck(level):
    """What a player who cannot see under the sleeves can be sure of."""
    worlds = product(level.tools, repeat=len(level.sleeves))
    return _sure_of(tuple(_hiding(level, colors) for colors in worlds), frozenset(), None)


def _sure_of(all_worlds, removed, in_hand):
    @cache
    def look(indices, removed, in_hand):
        state, alike = State(tuple(removed)), defaultdict(list)
        for index in indices:
            world = all_worlds[index]
            seen = [
                world.colors[bolt] for bolt in world.sleeves if not blockers(world, state, bolt)
            ]
            alike[tuple(seen)].append(index)
        return max(choose(tuple(group), removed, in_hand) for group in alike.values())

    def choose(indices, removed, in_hand):
        world = all_worlds[indices[0]]
        costs = [
            (in_hand not in (None, tool)) + look(indices, removed | {bolt}, tool)
            for bolt, tool in world.colors.items()
            if isinstance(apply(world, State(tuple(removed)), Unscrew(bolt, tool)), Outcome)
        ]
        return min(costs, default=0)

    return look(tuple(range(len(all_worlds))), removed, in_hand)


def _hiding(level, colors):
    hidden = dict(zip(level.sleeves, colors, strict=True))
    plates = []
    for index, plate in enumerate(level.plates):
        places = enumerate(plate.bolts, index * level.columns)
        plates.append(replace(plate, bolts=tuple(hidden.get(*place) for place in places)))
    return replace(level, plates=tuple(plates))
