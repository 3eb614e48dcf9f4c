"""Small things with few faces, which many pieces and spaces share."""

from collections.abc import Callable, Sequence
from itertools import cycle

import numpy as np
from numpy.typing import ArrayLike

from scripts.rules.prng import Prng
from tools.assets import kit
from tools.assets.kit import Mesh, merge, mix
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At, box, decal
from tools.assets.settings.forms import bead, oblong, oval, post, turned

PASTELS = ("coral", "sky", "butter", "lavender", "teal", "pink", "navy", "mint")
LAMPLIGHT = "#fff0a8"
CLAY = "#e08a66"


def paler(color: Color, share: float = 0.4) -> Color:
    return mix(color, "white", share)


def deeper(color: Color, share: float = 0.2) -> Color:
    return mix(color, "#6d3f7a", share)


def bevelled(size: At, color: Color, at: At = ORIGIN) -> Mesh:
    """A box that stands on `at`, with the cheapest soft edge."""
    return box(size, color, at, min(0.04, min(size) * 0.3))


def plump(size: At, color: Color, at: At = ORIGIN) -> Mesh:
    """A cushion that stands on `at`."""
    return kit.rounded_box(size, color, min(size) * 0.42, 2).move(y=size[1] / 2).move(*at)


def wire(points: ArrayLike, radius: ArrayLike, color: Color, steps: int = 2) -> Mesh:
    path = np.asarray(points, dtype=float)
    sides = 8 if np.max(np.asarray(radius)) > 0.055 else 5
    return kit.tube(kit.spline(path, steps) if len(path) > 2 else path, radius, color, sides)


def hoop(radius: float, thickness: float, color: Color, at: At = ORIGIN) -> Mesh:
    """A ring that lies flat."""
    segments = 24 if radius > 0.5 else 16 if radius > 0.16 else 10
    return kit.torus(radius, thickness, color, segments, 8 if thickness > 0.07 else 5).move(*at)


def four_legs(width: float, depth: float, height: float, color: Color = "wood") -> Mesh:
    leg = kit.cone(0.04, 0.065, height, color, 0, 8).move(width / 2, height / 2)
    return (leg.move(z=depth / 2) + leg.move(z=-depth / 2)).mirrored()


def blade(length: float, color: Color, width: float = 0.3) -> Mesh:
    """A folded leaf with two sides. It grows up from the origin, and curls towards +Z."""
    rings = [
        [(half, y, curl + fold), (0, y, curl - 0.02), (-half, y, curl + fold), (0, y, curl + 0.02)]
        for y, share in ((0, 0), (0.25, 0.85), (0.6, 0.9), (1, 0))
        for half, curl, fold in [(width * share, 0.3 * y * y, 0.06 * share)]
    ]
    return kit.loft(rings, color, 80).scale(length)


def bloom(size: float, color: Color, middle: Color = "yellow") -> Mesh:
    """A flat flower that faces +Z."""
    turn = np.linspace(0, 2 * np.pi, 15, endpoint=False)
    reach = np.tile([0.5, 1, 1], 5) * size
    petals = decal(np.column_stack([np.cos(turn) * reach, np.sin(turn) * reach]), color)
    return petals + decal(kit.circle(size * 0.33, 6), middle, (0, 0, 0.008))


def bush(radius: float, color: Color, flowers: Sequence[Color] = (), count: int = 6) -> Mesh:
    """A ball of leaves around the origin, with flowers on the side that is seen."""
    leaves = bead(radius, color).shade(paler(color), lambda x, y, z: y / radius * 0.6)
    heads = (
        bloom(min(radius * 0.32, 0.16), petal)
        .move(z=radius * 1.02)
        .rotate(x=-12 - index * 37 % 60, y=-80 + 160 * (index + 0.5) / count)
        for index, petal in zip(range(count), cycle(flowers), strict=False)
    )
    return merge([leaves, *heads])


def pot(radius: float, height: float, color: Color = CLAY) -> Mesh:
    profile = [(0.68, 0), (0.9, 0.72), (1, 0.74), (1, 0.97), (0.94, 1), (0.85, 1), (0.82, 0.88)]
    soil = flat(kit.circle(radius * 0.85, 12), "bark", height * 0.9)
    return turned(np.array(profile) * (radius, height), color, segments=12) + soil


def flat(outline: ArrayLike, color: Color, y: float = 0) -> Mesh:
    """A drawing that lies face up, with its top at -Z."""
    return decal(outline, color).rotate(x=-90).move(y=y)


def layered(*drawings: Mesh, z: float = 0) -> Mesh:
    """Upright drawings, each just in front of the one before."""
    return merge(drawing.move(z=z + index * 0.008) for index, drawing in enumerate(drawings))


def stroke(points: ArrayLike, width: float, color: Color) -> Mesh:
    """A painted line through (x, y) points."""
    path = np.asarray(points, dtype=float)
    along = kit.mesh.unit(np.asarray(np.gradient(path, axis=0)))
    side = np.column_stack([-along[:, 1], along[:, 0]]) * width / 2
    return decal(np.vstack([path - side, (path + side)[::-1]]), color)


def arc(radius: float, start: float, end: float, count: int = 10) -> Floats:
    turn = np.radians(np.linspace(start, end, count))
    return np.column_stack([np.cos(turn) * radius, np.sin(turn) * radius])


def spines(length: float, height: float, seed: int) -> Mesh:
    """A row of books that stands on the origin."""
    prng, row, x = Prng(seed), [], -length / 2
    for color in cycle(prng.shuffled(PASTELS)):
        width, tall = height * prng.uniform(0.22, 0.36), height * prng.uniform(0.72, 1)
        if x + width > length / 2:
            break
        outline = [(0, -0.15), (width * 0.5, -0.18), (width, -0.15), (width, 0.15), (0, 0.15)]
        row.append(kit.prism(outline, tall, color, 0).move(x, tall / 2))
        row.append(
            decal(oblong(width * 0.7, tall * 0.1), "cream", (x + width / 2, tall * 0.75, 0.185))
        )
        x += width + 0.008
    return merge(row)


def whiskered_face(size: float, ink: Color = "ink") -> Mesh:
    """Eyes, nose and whiskers, to paint on something that faces +Z."""
    eye = decal(oval(0.1, 0.13, 0.42, 0.15), ink)
    whiskers = stroke([(0.6, -0.1), (1, 0)], 0.05, ink) + stroke(
        [(0.6, -0.22), (1, -0.3)], 0.05, ink
    )
    lip = stroke(arc(0.15, 180, 340, 5) + np.array([0.15, -0.15]), 0.05, ink)
    nose = decal([(-0.11, 0), (0, -0.15), (0.11, 0)], "red", (0, 0, 0.01))
    return ((eye + whiskers + lip).mirrored() + nose).scale(size, size, 1)


def small_fish(size: float, color: Color) -> Mesh:
    """It swims towards +X."""
    tail = kit.prism([(-0.6, 0), (-1.4, 0.55), (-1.2, 0), (-1.4, -0.55)], 0.14, color, 0)
    eye = bead(0.12, "ink", (0.5, 0.12, 0.24))
    return (kit.ellipsoid((0.9, 0.58, 0.32), color, 8) + tail.rotate(x=90) + eye).scale(size)


def songbird(color: Color) -> Mesh:
    """It is 0.3 high, and looks towards +X."""
    body = kit.ellipsoid((0.14, 0.1, 0.1), color, 8).move(y=0.1)
    head = kit.ellipsoid(0.08, color, 8).move(0.08, 0.22)
    beak = kit.cone(0.03, 0.004, 0.08, "orange", 0, 5).rotate(z=-90).move(0.18, 0.21)
    wing = bead((0.09, 0.05, 0.03), deeper(color), (-0.02, 0.11, 0.085))
    tail = blade(0.18, deeper(color)).rotate(z=60).move(-0.1, 0.12)
    return body + head + beak + wing + tail + bead(0.016, "ink", (0.11, 0.24, 0.068))


def cart_wheel(radius: float, color: Color) -> Mesh:
    """It faces +Z, around the origin."""
    spokes = kit.cylinder(radius * 0.06, radius * 2, paler(color), 0, 4).rotate(z=90)
    hub = post(radius * 0.22, 0.08, "brass", (0, -0.03, 0))
    wheel = hoop(radius, radius * 0.12, color) + merge(spokes.rotate(y=t) for t in (0, 60, 120))
    return (wheel + hub).rotate(x=90)


def teacup(color: Color) -> Mesh:
    cup = turned(
        [(0.13, 0), (0.14, 0.02), (0.05, 0.02), (0.09, 0.08), (0.1, 0.14)], color, ORIGIN, 8
    )
    return cup + flat(kit.circle(0.098, 8), "bark", 0.135)


def scattered(count: int, seed: int, low: At, high: At, make: Callable[[int], Mesh]) -> Mesh:
    """Things at random places between two corners."""
    prng = Prng(seed)
    return merge(
        make(index).move(*(prng.uniform(a, b) for a, b in zip(low, high, strict=True)))
        for index in range(count)
    )


def only(mesh: Mesh, kept: ArrayLike) -> Mesh:
    """The faces for which `kept` is true."""
    faces = np.asarray(kept, dtype=bool)
    return Mesh(mesh.points[faces], mesh.normals[faces], mesh.colors[faces], mesh.finishes[faces])
