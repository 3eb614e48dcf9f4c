"""A well with two buckets on one rope, which rise under its roof."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.mechanisms import guard, pulley
from tools.assets.figures.paints import BRICK, DENIM, PEBBLE, SAGE, darker, paler
from tools.assets.figures.props import (
    arc,
    arch,
    band,
    hollowed,
    panel,
    plinth,
    row,
    shingles,
    slab,
    turned,
)
from tools.assets.kit import Mesh
from tools.assets.parts import ORIGIN, box, cord, disc, plaque


def build(figure: Design) -> None:
    stone = box((0.56, 0.26, 0.26), PEBBLE, radius=0.1)
    wall = []
    for course, offset in enumerate((0, 12)):
        for angle in range(60 + offset, 301, 24):
            x, z = arc(1, angle, angle, 1)[0]
            tinted = stone.paint(paler(PEBBLE, angle % 5 / 10))
            wall.append(
                tinted.rotate(y=np.degrees(np.arctan2(x * 0.95, z * 1.5))).move(
                    x * 1.5, 0.14 + course * 0.26, z * 0.95
                )
            )
    posts = box((0.2, 3.2, 0.22), "wood_dark", (1.62, 0.1, 0)).mirrored()
    crank = cord([(1.6, 2.2, 0), (1.88, 2.2, 0), (1.88, 1.8, 0.1), (2.0, 1.8, 0.1)], 0.05, "slate")
    ridge = box((3.44, 0.16, 0.55), "wood_dark", (0, 3.64, 0.12), 0.07)
    water = disc(1.45, 0.16, DENIM, (0, 0.1, 0)).scale(1, 1, 0.62)
    gables = slab([(-0.9, 2.62), (0.9, 2.62), (0, 3.7)], 0.1, "wood").rotate(y=90).move(x=1.58)
    frame = plinth(SAGE, 3.4, 2.4) + kit.merge(wall) + posts + crank + water + ridge
    frame += gables.mirrored() + shingles(3.3, 1.4, BRICK, 4).rotate(x=50, y=180).move(y=3.7)
    figure.fix(frame)
    arm = pulley(figure, "rope", [(-0.74, 2.2, 0), (0.74, 2.2, 0)], 3.68, 1.12)
    for hook in (arm.left, arm.right):
        guard(figure, hook, _tiles().move(hook.side * 0.84, 3.72, 0.3), 0.3)
    pail = turned([(0.54, 0.85), (0.67, 2.02), (0.58, 1.96)], "wood", segments=12).scale(1, 1, 0.45)
    hoops = band(0.56, 0.04, "slate", (0, 0.92, 0)) + band(0.67, 0.04, "slate", (0, 1.98, 0))
    handle = cord(
        [(-0.66, 2.0, 0), (-0.35, 2.17, 0), (0.35, 2.17, 0), (0.66, 2.0, 0)], 0.03, "slate"
    )
    bucket = pail + hoops.scale(1, 1, 0.45) + handle
    corners = [(x, y) for y in (1.1, 1.72) for x in (-0.29, 0.29)]
    for name, hook, count in (("left_bucket", arm.left, 4), ("right_bucket", arm.right, 3)):
        middle = hook.pivot[0]
        aims = [(middle + x, y) for x, y in corners[:count]]
        figure.part(name, bucket.move(x=middle), *aims, joint=hook)
    towel = hollowed(panel(1.42, 0.7, "white", (0.74, 1.82, 0.36), 0.36), pail.move(x=0.74))
    towel += row(panel(0.12, 0.72, DENIM, ORIGIN, 0.38), 5, 0.29).move(0.74, 1.82, 0.36)
    figure.part("towel", towel, (1.06, 1.83), on="right_bucket")
    for name, side in (("left_stone", -1), ("keystone", 0), ("right_stone", 1)):
        at = (side * 0.8, 0.4, 0.97 - 0.17 * abs(side))
        block = box((0.8, 0.54, 0.28), paler(PEBBLE, abs(side) * 0.3), (0, -0.27, 0), 0.12)
        figure.part(name, block.rotate(y=side * 24).move(*at), Aim(*at, yaw=side * 24))
    figure.hide(critters.frog(), "left_bucket right_bucket", (0, 0.26, 0.3))


def _tiles() -> Mesh:
    """Half of the roof's front. It hangs from the origin."""
    tile = plaque(arch(0.42, 0.5) * (1, -1), 0.07, BRICK).rotate(x=-8)
    courses = [
        row(tile.paint(paler(BRICK, 0.14 * (n % 2))), 4, 0.42).move(y=-0.33 * n) for n in range(4)
    ]
    return (kit.merge(courses) + panel(1.68, 1.36, darker(BRICK), (0, -0.68, -0.05), 0.06)).rotate(
        x=-38
    )
