"""The same planks and screws in pymunk, which weighs the planks itself and takes finer steps."""

import math

import pymunk

from scripts.rules.wood_bolts.physics.body import GRAVITY, STEP
from scripts.rules.wood_bolts.physics.contact import BOUNCE, FRICTION
from scripts.rules.wood_bolts.shape import CORNER_RADIUS, MARGIN, SCREW_RADIUS

_SUBSTEPS = 10


def trajectory(planks, pegs, frames, hinge=None):
    """For each frame, x, y and angle of the first plank, then whether it ends up balanced."""
    space = pymunk.Space()
    space.gravity, space.collision_slop, space.iterations = (0, -GRAVITY), 0.002, 30
    mass, centre, moment = _weigh(planks[0])
    moving = pymunk.Body(mass, moment)
    moving.position = centre
    shapes = _boxes(planks[0], moving, centre)
    for fixed in planks[1:]:
        shapes += _boxes(fixed, space.static_body, (0, 0))
    shapes += [pymunk.Circle(space.static_body, SCREW_RADIUS, peg) for peg in pegs]
    for shape in shapes:
        # pymunk multiplies the values of the two shapes that touch.
        shape.friction, shape.elasticity = math.sqrt(FRICTION), math.sqrt(BOUNCE)
    space.add(moving, *shapes)
    if hinge:
        space.add(pymunk.PivotJoint(space.static_body, moving, hinge))
    # The game gains speed before it moves, which puts it half a step ahead.
    for _ in range(_SUBSTEPS // 2):
        space.step(STEP / _SUBSTEPS)
    poses = []
    for _ in range(frames):
        for _ in range(_SUBSTEPS):
            space.step(STEP / _SUBSTEPS)
        poses.append((*moving.position, moving.angle))
    x, y = moving.position
    poised = moving.velocity.length < 0.1 and any(
        abs(x - column) < 0.03 and 0 < y - row < 2.0 for column, row in pegs
    )
    return poses, poised


def _rectangle(start, end, before, margin):
    start, end = pymunk.Vec2d(*start), pymunk.Vec2d(*end)
    along = (end - start).normalized()
    start, end, side = start - along * before, end + along * margin, along.perpendicular() * margin
    return [start - side, end - side, end + side, start + side]


def _arms(plank):
    return [(plank.points[1], end) for end in plank.points[::2]]


def _boxes(plank, body, origin):
    core = MARGIN - CORNER_RADIUS
    rectangles = [_rectangle(*arm, core, core) for arm in _arms(plank)]
    return [pymunk.Poly(body, [p - origin for p in r], radius=CORNER_RADIUS) for r in rectangles]


def _weigh(plank):
    space, body = pymunk.Space(), pymunk.Body()
    space.add(body)
    for arm, before in zip(_arms(plank), (MARGIN, -MARGIN), strict=False):
        part = pymunk.Poly(body, _rectangle(*arm, before, MARGIN))
        part.density = 1
        space.add(part)
    return body.mass, body.center_of_gravity, body.moment
