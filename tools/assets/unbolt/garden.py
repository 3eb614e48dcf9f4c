"""The lawn around the bench, with its trees, fence and flowers, and the hills and clouds beyond."""

from dataclasses import replace

import numpy as np

from scripts.rules.prng import Prng
from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.mesh import Floats
from tools.assets.unbolt.bench import GROUND

_LAWN_EDGE = 13.0
_BROW = 4.0
_SLOPE = 0.3


def _lump(radius: float, color: str, prng: Prng) -> Mesh:
    ball = kit.ellipsoid(radius, color, 9).rotate(*(prng.uniform(0, 360) for _ in range(3)))
    return ball.shade(kit.mix(color, "butter", 0.45), lambda x, y, z: y / radius * 0.8).faceted()


def _round_tree(color: str, prng: Prng) -> Mesh:
    trunk = kit.cone(0.3, 0.17, 1.9, "bark", segments=7).grounded(-0.2)
    lumps = (0, 2.5, 0, 1.1), (-0.8, 1.95, 0.2, 0.75), (0.85, 2.05, 0.1, 0.8), (0.2, 1.8, 0.7, 0.6)
    return trunk + kit.merge(_lump(r, color, prng).move(x, y, z) for x, y, z, r in lumps)


def _pine() -> Mesh:
    tree = kit.cylinder(0.2, 1.0, "bark", segments=7).grounded(-0.2)
    for tier in range(3):
        color = kit.mix("leaf_dark", "leaf", tier * 0.3)
        skirt = kit.cone(1.15 - tier * 0.28, 0.04, 1.4 - tier * 0.12, color, 0.12, 8).faceted()
        tree += skirt.rotate(y=tier * 20).move(y=1.3 + tier * 0.72)
    return tree


def _trees(prng: Prng) -> Mesh:
    leafy = [(-9.5, -10, 1.3, "leaf"), (6.8, -12, 1.15, "leaf"), (12.5, -9.5, 1.35, "pink")]
    leafy += [(-18, -10, 1.2, "leaf"), (20, -11, 1.3, "leaf"), (-4.2, -14, 0.95, "pink")]
    pines = (-13.3, -11, 1.3), (-6.8, -13.5, 1.1), (9.7, -13, 1.25), (16.5, -12, 1.1), (3.9, -15, 1)
    bushes = (-7.4, -7.4), (-12, -7.2), (8.2, -7.4), (14.8, -7), (-16, -7.3), (4.4, -7.8)
    parts = [_round_tree(color, prng).scale(size).move(x, 0, z) for x, z, size, color in leafy]
    parts += [_pine().scale(size).move(x, 0, z) for x, z, size in pines]
    for x, z in bushes:
        parts += [_lump(0.65, "leaf", prng).move(x, 0.3, z)]
        parts += [_lump(0.45, "leaf", prng).move(x + 0.7, 0.2, z + 0.2)]
    return kit.merge(parts)


def _fence() -> Mesh:
    outline = [(-0.16, 0), (0.16, 0), (0.16, 0.95), (0, 1.15), (-0.16, 0.95)]
    picket = kit.prism(outline, 0.08, "white", 0.02, steps=1).rotate(x=90)
    rail = kit.rounded_box((48, 0.13, 0.07), "cream", steps=1).move(z=-0.07)
    pickets = kit.merge(picket.move(x=index * 0.62) for index in range(-38, 39))
    return (pickets + rail.move(y=0.3) + rail.move(y=0.72)).move(z=-8.6)


def _meadow(prng: Prng) -> Mesh:
    blade = kit.cone(0.06, 0, 0.34, kit.mix("grass", "leaf", 0.7), 0, 4).move(y=0.15)
    tuft = blade + blade.scale(0.8).rotate(z=30).move(x=-0.05).mirrored()
    petals = kit.prism(kit.rounded(kit.star(5, 0.24, 0.09), 0.1, 1), 0.03, "white", 0)
    heart = kit.cone(0.065, 0.03, 0.06, "yellow", 0, 6).move(y=0.03)
    parts = []
    for index in range(150):
        x, z = prng.uniform(-15, 15), prng.uniform(-8, 6)
        bloom = petals.paint(prng.choice(("white", "white", "blush", "butter"))) + heart
        thing = tuft if index % 3 else bloom.rotate(x=20).move(y=0.14)
        parts.append(thing.scale(prng.uniform(0.7, 1.1)).move(x, 0, z))
    return kit.merge(parts)


def _lawn() -> Mesh:
    def rolling(points: Floats) -> Floats:
        points[:, 1] -= np.maximum(-points[:, 2] - _LAWN_EDGE, 0) ** 2 * 0.05
        return points

    xs, zs = np.arange(-40, 41, 2.0), np.arange(-22, 17, 2.0)
    cells = ((0, 0), (0, 2), (2, 2), (0, 0), (2, 2), (2, 0))
    corners = [(x + dx, 0, z + dz) for x in xs for z in zs for dx, dz in cells]
    lawn = Mesh.of(corners, "grass").warp(rolling)
    return lawn.shade("leaf", lambda x, y, z: 0.22 * np.sin(x * 0.6 + z * 0.4) * np.cos(z * 0.7))


def _distance() -> Mesh:
    parts = []
    for x, width, top, haze in (
        (-26, 15, -0.4, 0.5),
        (-8, 13, -1.5, 0.3),
        (13, 15, -0.6, 0.5),
        (33, 14, -1.2, 0.3),
    ):
        hill = kit.ellipsoid((width, 5, 2), kit.mix("grass", "sky", haze), 32)
        parts.append(hill.move(x, top - 5, -24 - haze * 10))
    puffs = (
        (0, 0.25, 1.0),
        (-1.15, -0.05, 0.7),
        (1.2, 0, 0.78),
        (2.0, -0.2, 0.45),
        (-1.9, -0.25, 0.4),
    )
    cloud = kit.merge(kit.ellipsoid((r, r * 0.8, 0.3), "white", 20).move(x, y) for x, y, r in puffs)
    cloud = cloud.shade("sky", lambda x, y, z: 0.2 - y * 0.5)
    clouds = (
        (-13, 2.2, 1.3),
        (10, 2.6, 1.1),
        (23, 1.6, 1.4),
        (-27, 2.4, 1.2),
        (-4.5, 7, 1),
        (6, 10, 1.2),
    )
    parts += [cloud.scale(size).rotate(x=-15).move(x, y, -34) for x, y, size in clouds]
    return kit.merge(parts).finish("unlit")


def _downhill(mesh: Mesh) -> Mesh:
    """The garden falls away behind the bench, so that a camera that looks down still sees sky."""
    points = mesh.points.copy()
    points[..., 1] -= np.maximum(-points[..., 2] - _BROW, 0) * _SLOPE
    return replace(mesh, points=points)


def garden() -> list[Node]:
    prng = Prng(7)
    things = _trees(prng) + _fence() + _meadow(prng)
    meshes = {"Lawn": _lawn(), "Plants": things, "Distance": _distance()}
    return [Node(name, _downhill(mesh), at=(0, GROUND, 0)) for name, mesh in meshes.items()]
