"""Shapes that several figures share. Flat ones face +Z, and are placed by their middles."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from tools.assets import kit
from tools.assets.figures.paints import HONEY, LINEN, MIST, PINE, SAGE, darker, paler
from tools.assets.kit import Mesh
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At, ball, box, plaque

FLOOR = 0.16
"""The top of a plinth, which hides the turntable's hub."""


def plinth(color: Color, width: float = 2.7, depth: float = 2.0) -> Mesh:
    outline = kit.rectangle(width, depth, min(width, depth) * 0.4, 5)
    return kit.prism(outline, FLOOR, color, 0.05).grounded()


def slab(
    outline: ArrayLike, depth: float, color: Color, at: At = ORIGIN, corner: float = 0.12
) -> Mesh:
    """A thick cut-out with soft corners and edges."""
    shape = kit.rounded(outline, corner, 2) if corner else outline
    return kit.prism(shape, depth, color, min(depth / 3, 0.045)).rotate(x=90).move(*at)


def panel(width: float, height: float, color: Color, at: At, depth: float = 0.16) -> Mesh:
    return slab(kit.rectangle(width, height), depth, color, at)


def coin(radius: float, depth: float, color: Color, at: At = ORIGIN) -> Mesh:
    segments = 28 if radius > 0.5 else 18 if radius > 0.2 else 10
    bevel = min(depth / 3, radius / 3, 0.06)
    return kit.cylinder(radius, depth, color, bevel, segments).rotate(x=90).move(*at)


def hoop(radius: float, thickness: float, color: Color, at: At = ORIGIN) -> Mesh:
    segments = 28 if radius > 0.45 else 14
    return kit.torus(radius, thickness, color, segments, 6).rotate(x=90).move(*at)


def band(radius: float, thickness: float, color: Color, at: At = ORIGIN) -> Mesh:
    """A hoop that lies flat."""
    return hoop(radius, thickness, color).rotate(x=-90).move(*at)


def rod(start: At, end: At, radius: float, color: Color) -> Mesh:
    return kit.tube([start, end], radius, color, 8 if radius > 0.045 else 5)


def turned(profile: ArrayLike, color: Color, at: At = ORIGIN, segments: int = 20) -> Mesh:
    """A closed shape from the lathe. The profile lists (radius, y) up its outside."""
    outside = np.asarray(profile, dtype=float)
    closed = np.vstack([(0, outside[0, 1]), outside, (0, outside[-1, 1])])
    return kit.lathe(kit.rounded(closed, 0.06, 2, closed=False), color, segments).move(*at)


def arc(radius: float, start: float, end: float, count: int = 9) -> Floats:
    """Points on a circle. Angles run clockwise from the top, as on a clock."""
    angles = np.radians(np.linspace(start, end, count))
    return np.asarray(np.column_stack([np.sin(angles), np.cos(angles)]) * radius)


def arch(width: float, height: float) -> Floats:
    """The outline of a doorway that stands on the origin."""
    top = arc(width / 2, -90, 90) + np.array([0, height - width / 2])
    return np.vstack([(-width / 2, 0), top, (width / 2, 0)])


def radial(mesh: Mesh, count: int) -> Mesh:
    """Copies spread evenly around the Z axis."""
    return kit.merge(mesh.rotate(z=360 * index / count) for index in range(count))


def row(mesh: Mesh, count: int, gap: float) -> Mesh:
    return kit.merge(mesh.move(x=(index - (count - 1) / 2) * gap) for index in range(count))


def both_sides(mesh: Mesh) -> Mesh:
    """The mesh with its mirror image at the back."""
    return mesh + mesh.scale(1, 1, -1)


def gear(radius: float, color: Color, at: At = ORIGIN, depth: float = 0.14) -> Mesh:
    teeth = max(7, round(radius * 17))
    radii = np.tile([radius, radius, radius - 0.11, radius - 0.11], teeth)
    wheel = plaque(kit.polygon(4 * teeth, 1) * radii[:, None], depth, color, at)
    return wheel + coin(min(radius * 0.3, 0.14), depth + 0.06, darker(color), at)


def star(radius: float, color: Color, at: At = ORIGIN, depth: float = 0.1) -> Mesh:
    return plaque(kit.rounded(kit.star(5, radius, radius * 0.55), radius / 5, 1), depth, color, at)


def window(width: float, height: float, at: At, trim: Color = LINEN) -> Mesh:
    frame = plaque(kit.rounded(arch(width, height), 0.03, 1), 0.06, trim)
    pane = plaque(arch(width - 0.12, height - 0.12), 0.02, "navy", (0, 0.06, 0.03))
    bars = box((0.035, height - 0.1, 0.1), trim, (0, 0.05, 0), 0.01)
    bars += box((width - 0.1, 0.035, 0.1), trim, (0, height * 0.45, 0), 0.01)
    return (frame + pane + bars).move(y=-height / 2).move(*at)


def porthole(radius: float, at: At, trim: Color = HONEY) -> Mesh:
    return hoop(radius, radius * 0.22, trim, at) + ball((radius, radius, radius * 0.25), MIST, at)


def flag(color: Color, at: At, height: float = 0.5) -> Mesh:
    cloth = plaque(kit.rounded([(0, 0), (0, -0.24), (0.42, -0.12)], 0.04, 1), 0.04, color)
    return (rod(ORIGIN, (0, height, 0), 0.025, LINEN) + cloth.move(y=height)).move(*at)


def pennants(start: At, end: At, colors: Sequence[Color], count: int) -> Mesh:
    places = np.linspace(start, end, count + 2)[1:-1]
    shape = [(-0.1, 0), (0.1, 0), (0, -0.24)]
    cloths = [plaque(shape, 0.03, colors[n % len(colors)], at) for n, at in enumerate(places)]
    return kit.merge([rod(start, end, 0.015, LINEN), *cloths])


def waves(width: float, height: float, color: Color, at: At, depth: float = 0.16) -> Mesh:
    """A strip of stage sea that stands on `at`."""
    xs = np.linspace(-width / 2, width / 2, round(width / 0.45) * 6 + 1)
    crest = [(x, height - 0.14 * abs(np.sin(n * np.pi / 6))) for n, x in enumerate(xs)]
    sea = plaque([(-width / 2, 0), *crest, (width / 2, 0)], depth, color)
    return sea.shade(paler(color, 0.5), lambda x, y, z: (y - height) * 6 + 1).move(*at)


def shingles(length: float, slope: float, color: Color, rows: int = 3) -> Mesh:
    """One side of a roof, lying flat. Its ridge runs along X, and its eaves are at +Z."""
    step = slope / rows
    return kit.merge(
        box((length, 0.11, step + 0.08), paler(color, 0.1 * (n % 2)), radius=0.04)
        .rotate(x=-7)
        .move(z=(n + 0.5) * step)
        for n in range(rows)
    )


def gable(span: float, rise: float, depth: float, color: Color, at: At) -> Mesh:
    """The right half of a roof whose gable faces front. `at` is the middle of its ridge."""
    side = shingles(depth, float(np.hypot(span / 2, rise)), color)
    return side.rotate(x=np.degrees(np.arctan2(rise, span / 2)), y=90).move(*at)


def wheel(radius: float, tyre: Color, hub: Color, at: At, depth: float = 0.2) -> Mesh:
    return coin(radius, depth, tyre, at) + coin(radius * 0.72, depth + 0.04, hub, at)


def bush(size: float, at: At) -> Mesh:
    lumps = ball(size, SAGE, (0, size * 0.7, 0))
    return (lumps + ball(size * 0.7, PINE, (size * 0.9, size * 0.5, 0.05)).mirrored()).move(*at)


def oval(width: float, height: float) -> Floats:
    return np.asarray(kit.circle(0.5, 22) * (width, height))


def portion(mesh: Mesh, low: At, high: At) -> Mesh:
    """The piece of a one-coloured shape that lies between two corners."""
    block = kit.rounded_box(np.subtract(high, low).tolist(), "white", 0.03, 1)
    return kit.intersect(mesh, block.move(*np.add(low, high) / 2))


def hollowed(mesh: Mesh, *contents: Mesh) -> Mesh:
    """A one-coloured shape with room made for other things."""
    return kit.cut(mesh, *(kit.hull(each) for each in contents))


def lattice(length: float, width: float, color: Color) -> Mesh:
    """A girder along X."""
    count = round(length / width)
    zigzag = [((n / count - 0.5) * length, width / 2 * (-1) ** n, 0) for n in range(count + 1)]
    struts = kit.merge(rod(zigzag[n], zigzag[n + 1], 0.035, color) for n in range(count))
    rail = box((length + 0.1, 0.09, 0.18), color, (0, -0.045, 0), 0.03)
    return struts + rail.move(y=width / 2) + rail.move(y=-width / 2)


def blossom(color: Color, at: At) -> Mesh:
    """A small flower on a stalk, which stands on `at`."""
    petals = radial(kit.ellipsoid((0.06, 0.075, 0.025), color, 6).move(y=0.08), 5)
    head = (petals + kit.ellipsoid(0.045, HONEY, 6)).rotate(x=-25).move(y=0.26)
    return (head + rod(ORIGIN, (0, 0.24, -0.02), 0.02, PINE)).move(*at)
