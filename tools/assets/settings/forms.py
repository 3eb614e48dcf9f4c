"""Simple forms with few faces, from which the settings are built. They stand on `at`."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from numpy.typing import ArrayLike

from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At, decal, plaque

GLOW = "#ffe08a"


def post(
    radius: float, height: float, color: Color, at: At = ORIGIN, top: float | None = None
) -> Mesh:
    """A cylinder, or a cone if it has another radius at the `top`."""
    segments = 16 if radius > 0.45 else 10 if radius > 0.15 else 6
    top = radius if top is None else top
    bevel = min(top, height) * 0.2
    profile = [(0, 0), (radius, 0), (top, height - bevel), (top - bevel, height), (0, height)]
    return kit.lathe(profile, color, segments, crease=65).move(*at)


def turned(profile: ArrayLike, color: Color, at: At = ORIGIN, segments: int = 14) -> Mesh:
    return kit.lathe(profile, color, segments, crease=60).move(*at)


def rod(start: At, end: At, radius: float, color: Color) -> Mesh:
    return kit.tube([start, end], radius, color, 6 if radius > 0.05 else 4)


def bead(radii: float | At, color: Color, at: At = ORIGIN) -> Mesh:
    size = np.max(radii)
    return kit.ellipsoid(radii, color, 14 if size > 0.45 else 10 if size > 0.2 else 6).move(*at)


def ring(radius: float, thickness: float, color: Color, at: At = ORIGIN) -> Mesh:
    """It stands upright, and faces the viewer."""
    segments = 32 if radius > 1.2 else 16 if radius > 0.3 else 10
    return kit.torus(radius, thickness, color, segments, 6).rotate(x=90).move(*at)


def oblong(width: float, height: float, x: float = 0, y: float = 0, radius: float = 0) -> Floats:
    """An outline around (x, y)."""
    return np.asarray(kit.rectangle(width, height, radius, 2) + np.array([x, y]))


def oval(width: float, height: float, x: float = 0, y: float = 0) -> Floats:
    """An outline around (x, y), with these radii."""
    segments = 36 if width > 1.2 else 18 if width > 0.25 else 8
    return np.asarray(kit.circle(1, segments) * (width, height) + np.array([x, y]))


def arch(width: float, height: float, x: float = 0, y: float = 0) -> Floats:
    """An outline that stands on (x, y)."""
    turn = np.linspace(0, np.pi, 13 if width > 1.5 else 7)
    top = np.column_stack([np.cos(turn), np.sin(turn)]) * width / 2 + (0, height - width / 2)
    return np.asarray(np.vstack([[(width / 2, 0)], top, [(-width / 2, 0)]]) + np.array([x, y]))


def frame(outer: ArrayLike, inner: ArrayLike, depth: float, color: Color) -> Mesh:
    return kit.prism(outer, depth, color, 0.04, [inner], 1).rotate(x=90)


def glowing(outline: ArrayLike, color: Color = GLOW, at: At = ORIGIN) -> Mesh:
    return decal(outline, color, at).finish("unlit")


def striped(mesh: Mesh, color: Color, count: int) -> Mesh:
    """Every second one of `count` wedges around the Y axis is painted."""
    return mesh.paint(
        color, lambda x, y, z: np.floor(np.arctan2(z, x) / np.pi * count / 2) % 2 == 0
    )


def sag(start: At, end: At, drop: float, count: int) -> Floats:
    """Points along a line that hangs between two others."""
    along = np.linspace(0, 1, count)
    points = np.linspace(np.array(start, dtype=float), np.array(end, dtype=float), count)
    points[:, 1] -= drop * 4 * along * (1 - along)
    return points


def strung(points: Floats, things: Sequence[Mesh], color: Color = "cream") -> Mesh:
    """A string, with the things hung in turn from its inner points."""
    hung = (thing.move(*at) for at, thing in zip(points[1:-1], cycle(things)))
    return kit.merge([kit.tube(points, 0.03, color, 4), *hung])


def pennants(size: float, *colors: Color) -> list[Mesh]:
    outline = np.array([(-0.42, 0), (0, -1), (0.42, 0)]) * size
    return [decal(outline, color, (0, 0, 0.04)) for color in colors]


def gear(radius: float, color: Color, depth: float = 0.3) -> Mesh:
    """It faces the viewer."""
    teeth = max(8, round(radius * 7))
    tooth = min(0.32, radius * 0.25)
    reach = np.tile([radius, radius, radius - tooth, radius - tooth], teeth)[:, None]
    inner = (radius - tooth) * 0.74
    wheel = kit.prism(kit.circle(1, teeth * 4) * reach, depth, color, 0, [kit.circle(inner, 20)])
    spoke = kit.rounded_box((inner * 2.1, depth * 0.6, radius * 0.15), color, 0.03, 1)
    hub = post(radius * 0.22, depth * 1.4, kit.mix(color, "ink", 0.25), (0, -depth / 2, 0))
    return kit.merge([wheel, hub, *(spoke.rotate(y=turn) for turn in (0, 60, 120))]).rotate(x=90)


def star(size: float, color: Color, at: At = ORIGIN) -> Mesh:
    return plaque(kit.star(5, size, size * 0.5), size * 0.3, color, at)


def sparkle(size: float, at: At, color: Color = "cream") -> Mesh:
    return glowing(kit.star(4, size, size * 0.35), color, at)


def crescent(radius: float) -> Floats:
    """An outline whose horns point to the right."""
    turn = np.radians(np.linspace(55, 305, 32))
    back = np.column_stack([np.cos(turn), np.sin(turn)])
    turn = np.radians(np.linspace(270, 90, 24))[2:-2]
    hollow = np.column_stack([np.cos(turn), np.sin(turn)]) * 0.82 + (0.5, 0)
    return np.asarray(np.vstack([back, hollow]) * radius)
