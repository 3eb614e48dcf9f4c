"""Closed, rounded shapes. Those with an axis stand along Y."""

from collections.abc import Sequence

import manifold3d
import numpy as np
from numpy.typing import ArrayLike

from tools.assets.kit.mesh import CREASE, Floats, Mesh, unit
from tools.assets.kit.outlines import circle, rounded
from tools.assets.kit.palette import Color


def loft(rings: ArrayLike, color: Color, crease: float = CREASE) -> Mesh:
    """A skin over rings of equally many points, each counter-clockwise as seen from the next."""
    return Mesh.of(_skin(np.asarray(rings, dtype=float)), color, crease)


def lathe(profile: ArrayLike, color: Color, segments: int = 24, crease: float = CREASE) -> Mesh:
    """(radius, y) points turned around Y. Go from the bottom, up the outside, to the top."""
    around = circle(1, segments)
    rings = [_lifted(around * radius, y) for radius, y in np.asarray(profile, dtype=float)]
    return loft(rings, color, crease)


def cylinder(
    radius: float, height: float, color: Color, bevel: float | None = None, segments: int = 20
) -> Mesh:
    return cone(radius, radius, height, color, bevel, segments)


def cone(
    bottom: float,
    top: float,
    height: float,
    color: Color,
    bevel: float | None = None,
    segments: int = 20,
) -> Mesh:
    """A cone from one radius to another. Give `top` a small radius for a soft tip."""
    bevel = min(max(bottom, top), height) * 0.2 if bevel is None else bevel
    profile = [(0, -height / 2), (bottom, -height / 2), (top, height / 2), (0, height / 2)]
    return lathe(rounded(profile, bevel, 2, closed=False) if bevel else profile, color, segments)


def ellipsoid(radii: float | Sequence[float], color: Color, segments: int = 16) -> Mesh:
    angles = np.linspace(-np.pi / 2, np.pi / 2, max(segments // 2, 3) + 1)
    ball = lathe(np.column_stack([np.cos(angles), np.sin(angles)]), color, segments, crease=89)
    return ball.scale(*np.broadcast_to(radii, 3))


def capsule(radius: float, height: float, color: Color, segments: int = 14) -> Mesh:
    """`height` includes both round ends."""
    half = max(height / 2 - radius, 1e-4)
    return tube([(0, -half, 0), (0, half, 0)], radius, color, segments)


def torus(
    radius: float, thickness: float, color: Color, segments: int = 24, sides: int = 8
) -> Mesh:
    """A ring lying flat. `thickness` is the radius of its cross-section."""
    section = circle(thickness, sides) + np.array([radius, 0])
    return lathe([*section, section[0]], color, segments, crease=89)


def rounded_box(
    size: Sequence[float], color: Color, radius: float | None = None, steps: int = 2
) -> Mesh:
    """`steps` faces go round each edge: 1 is a chamfer, 4 a cushion."""
    half = np.array(size) / 2
    radius = min(half.min() * 0.3 if radius is None else radius, half.min() * 0.999)
    arc = np.linspace(0, np.pi / 2, steps + 1)
    longitude = np.concatenate([arc + quarter * np.pi / 2 for quarter in range(4)])
    quadrant = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps + 1, axis=0)
    core = half - radius
    outward = np.column_stack([np.cos(longitude), np.sin(longitude)]) * radius
    rings = [
        _lifted(quadrant * core[::2] + outward * np.cos(tilt), up * core[1] + radius * np.sin(tilt))
        for up, tilts in ((-1, arc - np.pi / 2), (1, arc))
        for tilt in tilts
    ]
    ends = [np.broadcast_to((0, y, 0), rings[0].shape) for y in (-half[1], half[1])]
    return loft([ends[0], *rings, ends[1]], color)


def prism(
    outline: ArrayLike,
    height: float,
    color: Color,
    bevel: float = 0.02,
    holes: Sequence[ArrayLike] = (),
    steps: int = 2,
) -> Mesh:
    """An outline, concave or not, lying flat. `.rotate(x=90)` stands it up as it was drawn.

    Keep the bevel below the radius of the outline's rounded corners.
    """
    loops = [_wound(outline, 1), *(_wound(hole, -1) for hole in holes)]
    arc = np.linspace(0, np.pi / 2, steps + 1 if bevel else 1)
    upper = [(bevel * (1 - np.cos(a)), height / 2 - bevel * (1 - np.sin(a))) for a in arc]
    levels = [(inset, -y) for inset, y in reversed(upper)] + upper
    walls = [
        _skin(np.array([_lifted(_inset(loop, inset), y) for inset, y in levels])) for loop in loops
    ]
    face = [_inset(loop, bevel) for loop in loops]
    corners, flat = np.asarray(manifold3d.triangulate(face)), np.concatenate(face)
    top, bottom = _lifted(flat, height / 2)[corners], _lifted(flat, -height / 2)[corners[:, ::-1]]
    return Mesh.of(np.concatenate([*walls, top, bottom]), color)


def tube(path: ArrayLike, radius: ArrayLike, color: Color, segments: int = 10) -> Mesh:
    """A hose with round ends. Several radii are spread along the path, to taper it."""
    points, given = np.asarray(path, dtype=float), np.atleast_1d(np.asarray(radius, dtype=float))
    radii = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(given)), given)
    tangents = unit(np.asarray(np.gradient(points, axis=0)))
    side = np.eye(3)[np.abs(tangents[0]).argmin()]
    dome = np.linspace(0, np.pi / 2, max(segments // 4, 2) + 1)
    rings = []
    for index, (point, tangent, size) in enumerate(zip(points, tangents, radii, strict=True)):
        side = unit(side - tangent * (side @ tangent))
        ring = circle(size, segments) @ np.array([side, np.cross(tangent, side)])
        tilts = -dome[::-1] if index == 0 else dome if index == len(points) - 1 else dome[:1]
        rings += [point + ring * np.cos(tilt) + tangent * size * np.sin(tilt) for tilt in tilts]
    return loft(rings, color, crease=89)


def _lifted(outline: Floats, y: float) -> Floats:
    return np.column_stack([outline[:, 0], np.full(len(outline), y), -outline[:, 1]])


def _skin(rings: Floats) -> Floats:
    turned = np.roll(rings, -1, axis=1)
    quads = np.stack([rings[:-1], turned[:-1], turned[1:], rings[1:]], axis=2)
    return np.asarray(quads[:, :, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3))


def _wound(outline: ArrayLike, direction: int) -> Floats:
    loop = np.asarray(outline, dtype=float)
    loop = loop[np.linalg.norm(loop - np.roll(loop, 1, axis=0), axis=1) > 1e-9]
    after = np.roll(loop, -1, axis=0)
    area = (loop[:, 0] * after[:, 1] - loop[:, 1] * after[:, 0]).sum()
    return np.asarray(loop if area * direction > 0 else loop[::-1])


def _inset(loop: Floats, distance: float) -> Floats:
    edges = unit(np.roll(loop, -1, axis=0) - loop)
    after = np.column_stack([-edges[:, 1], edges[:, 0]])
    before = np.roll(after, 1, axis=0)
    mitre = np.maximum(1 + (before * after).sum(axis=1, keepdims=True), 0.3)
    return np.asarray(loop + (before + after) / mitre * distance)
