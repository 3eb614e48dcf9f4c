"""Distances are in hole spacings. docs/wood-bolts.md states the tolerances."""

import math
from random import Random
from statistics import median

import pytest

from scripts.rules.wood_bolts.motion import Impact, Motion
from scripts.rules.wood_bolts.overlap import distance, overlap
from scripts.rules.wood_bolts.physics import body
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.state import hole_set
from tests.rules.wood_bolts.pymunk_oracle import trajectory
from tests.rules.wood_bolts.workbench import Workbench, plank

SCENES = 200


def random_plank(random, x, y):
    dx, dy = random.choice([(2, 0), (3, 0), (4, 0), (2, 1), (3, -1), (2, 2), (2, -2)])
    points = [(x, y), (x + dx, y + dy)]
    if random.random() < 0.3 and dx < 3:
        points.append((x + dx - dy, y + dy + dx))
    return plank(*points)


def apart(ours, theirs):
    """How far the centres are apart, plus how far the turn moves a point one unit from them."""
    x, y, cos, sin = ours[:4]
    turn = math.dist((cos, sin), (math.cos(theirs[2]), math.sin(theirs[2])))
    return math.dist((x, y), theirs[:2]) + turn


def dropped(seed):
    """A plank falls onto three screws, and in half the scenes a fixed plank."""
    random = Random(seed)
    planks = [random_plank(random, random.randint(1, 2), 7)]
    if seed % 2 and not overlap(planks[0], fixed := random_plank(random, 2, 3)):
        planks.append(fixed)
    cells = [(x, y) for x in range(1, 6) for y in (4, 5)]
    pegs = random.sample([c for c in cells if all(distance(p, c) > 0.3 for p in planks)], 3)
    bench = Workbench(*planks, pegs=pegs)
    poses = (bench.pose()._replace(pins=0), *bench.state.planks[1:])
    screws = hole_set(bench.holes.index(peg) for peg in pegs)
    world = World(bench.board.level, poses, screws, range(len(planks)), [0])
    motion = Motion(bench.state._replace(planks=poses), [world])
    return list(motion), motion.finish().planks[0], *trajectory(planks, pegs, 300)


@pytest.fixture(scope="module")
def drops():
    return [dropped(seed) for seed in range(SCENES)]


@pytest.mark.parametrize("seed", range(20))
def test_an_undamped_swing_follows_pymunk_for_a_second(seed, monkeypatch):
    monkeypatch.setattr(body, "_FIRST_DAMPING", 0.0)
    monkeypatch.setattr(body, "_DAMPING_PER_SECOND", 0.0)
    monkeypatch.setattr(body, "TOP_SPEED", 100.0)
    swinging = random_plank(Random(seed), 0, 4)
    bench = Workbench(swinging)
    bench.move(swinging.points[-1])
    theirs, _ = trajectory([swinging], [], 60, hinge=(0, 4))
    worst = max(apart(f.poses[0], pose) for f, pose in zip(bench.frames, theirs, strict=False))
    assert worst < 0.1


@pytest.mark.slow
def test_a_plank_follows_pymunk_through_its_first_impact(drops):
    errors = []
    for frames, _, theirs, _ in drops:
        hits = [n for n, f in enumerate(frames) if any(type(e) is Impact for e in f.events)]
        if hits and hits[0] + 6 < len(frames):
            errors.append(apart(frames[hits[0] + 6].poses[0], theirs[hits[0] + 6]))
    assert len(errors) > 0.9 * SCENES
    assert median(errors) < 0.06
    assert sorted(errors)[len(errors) * 9 // 10] < 0.3


@pytest.mark.slow
def test_a_plank_stays_or_falls_as_in_pymunk(drops):
    """Except that pymunk lets a plank balance on one screw, which the game never does."""
    agreed = [
        (rest is None) == (theirs[-1][1] < -1) for _, rest, theirs, poised in drops if not poised
    ]
    assert len(agreed) > 0.8 * SCENES
    assert sum(agreed) >= 0.95 * len(agreed)


@pytest.mark.slow
def test_a_plank_that_stays_rests_where_it_does_in_pymunk(drops):
    ends = [(rest, theirs[-1]) for _, rest, theirs, poised in drops if rest and not poised]
    errors = [apart(rest, end) for rest, end in ends if end[1] > -1]
    assert len(errors) > 0.2 * SCENES
    assert median(errors) < 0.05
