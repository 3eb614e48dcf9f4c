"""Ground, sky and trees, and the way in which a setting is put together around its table.

In a landscape the ground is at y = 0. On a table, the table's top is.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from scripts.unbolt.measures import BENCH_TOP
from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At
from tools.assets.settings.forms import glowing, oblong, oval, post
from tools.assets.settings.light import Light, seen_from

GROUND = -1.9
TABLE_HEIGHT = BENCH_TOP - GROUND
SKY = -52.0
"""The z at which the sky stands."""

_BROW = 4.0
_SLOPE = 0.3
_CAMERAS = (0, 5, 6), (0, 11, 18), (-3, 7, 10), (3, 7, 10)
_SUNS = (-50, 40, 30), (50, 40, 30)


def assemble(
    light: Light, *, table: Mesh, on_table: Mesh, near: Mesh, far: Mesh, moving: Sequence[Node] = ()
) -> list[Node]:
    """Only the table and what is `near` cast shadows, since each shadow costs a draw call."""
    foot = post(1.25, 0.2, "bark")  # The turntable turns on this.
    cushion = kit.ellipsoid((0.72, 0.1, 0.66), "coral", 14).move(3.42, 0.03, -1.42)
    props = (on_table + foot + cushion).move(y=TABLE_HEIGHT) + near
    nodes = [
        Node(
            "Table",
            seen_from(_placed(light.fall_on(table.move(y=TABLE_HEIGHT))), *_CAMERAS, *_SUNS),
        ),
        Node("Props", seen_from(_placed(light.fall_on(props)), *_CAMERAS, *_SUNS)),
        Node("Land", seen_from(_placed(light.fall_on(far)), *_CAMERAS)),
    ]
    for node in moving:
        assert node.mesh is not None
        x, y, z = node.at
        lit = light.fall_on(node.mesh.move(x, y, z)).move(-x, -y, -z)
        nodes.append(replace(node, mesh=lit, at=(x, y + GROUND - max(-z - _BROW, 0) * _SLOPE, z)))
    return nodes


def _placed(mesh: Mesh) -> Mesh:
    """The land falls away behind the table, so that a camera that looks down still sees sky."""
    points = mesh.points.copy()
    points[..., 1] += GROUND - np.maximum(-points[..., 2] - _BROW, 0) * _SLOPE
    return replace(mesh, points=points)


def ground(color: Color, patches: Color, end: float = -26) -> Mesh:
    """Its cells are finest near the table, where lamps and patches show."""
    xs = [-70, -40, -28, *range(-20, 21, 2), 28, 40, 70]
    zs = [
        end,
        *(z for z in (-36, -26, -20, -16) if z > end),
        *(z for z in range(-12, 5, 2) if z > end),
        12,
    ]
    corners = [
        (x, 0, z)
        for left, right in pairwise(xs)
        for back, front in pairwise(zs)
        for x, z in (
            (left, back),
            (left, front),
            (right, front),
            (left, back),
            (right, front),
            (right, back),
        )
    ]
    return Mesh.of(corners, color).shade(
        patches, lambda x, y, z: 0.25 + 0.5 * np.sin(x * 0.6 + z * 0.4) * np.cos(z * 0.7)
    )


def sky(*colors: Color) -> Mesh:
    """The colours go from the horizon to the top of the picture."""
    heights = [-12, *np.linspace(0, 15, len(colors)), 130]
    bands = []
    for (low, below), (high, above) in pairwise(
        zip(heights, [colors[0], *colors, colors[-1]], strict=True)
    ):
        band = glowing(oblong(220, high - low, 0, (low + high) / 2), below, (0, 0, SKY))
        bands.append(band.shade(above, lambda x, y, z, low=low: y - low))
    return kit.merge(bands)


def clouds(color: Color, underside: Color, *places: At) -> Mesh:
    """Each place is x, y and a size."""
    puffs = (0, 0.3, 1.0), (-1.15, 0, 0.7), (1.2, 0.05, 0.78), (2, -0.15, 0.45), (-1.9, -0.2, 0.4)
    cloud = kit.merge(glowing(oval(r, r * 0.85, x, y), color) for x, y, r in puffs)
    cloud = cloud.shade(underside, lambda x, y, z: 0.3 - y * 0.6)
    return kit.merge(cloud.scale(size).move(x, y, SKY + 3) for x, y, size in places)


def sun(color: Color, halo: Color, x: float, y: float, radius: float = 2.2) -> Mesh:
    disc = glowing(oval(radius, radius * 1.1, x, y), color, (0, 0, SKY + 1))
    return disc + glowing(oval(radius * 1.45, radius * 1.6, x, y), halo, (0, 0, SKY + 0.5))


def hills(color: Color, z: float, *humps: At) -> Mesh:
    """Each hump is x, half its width, and its height."""
    across = np.linspace(-1, 1, 17)
    outline = np.vstack(
        [np.column_stack([across, np.cos(across * np.pi / 2) ** 1.4 + 1e-3]), [(0, -2)]]
    )
    return kit.merge(
        glowing(outline * (width, height), color, (x, -0.3, z)) for x, width, height in humps
    )


def foliage(radius: float, color: Color, at: At = ORIGIN) -> Mesh:
    ball = kit.ellipsoid(radius, color, 8).rotate(at[0] * 97 + 20, at[1] * 61, at[2] * 43 + 25)
    sunlit = ball.shade(kit.mix(color, "butter", 0.45), lambda x, y, z: y / radius * 0.8)
    return sunlit.faceted().move(*at)


def tree(color: Color) -> Mesh:
    """It is 3.6 high."""
    lumps = (
        (0, 2.5, 0, 1.15),
        (-0.8, 1.95, 0.2, 0.78),
        (0.85, 2.05, 0.1, 0.82),
        (0.2, 1.8, 0.7, 0.6),
    )
    crown = kit.merge(foliage(r, color, (x, y, z)) for x, y, z, r in lumps)
    return post(0.3, 2, "bark", (0, -0.2, 0), top=0.17) + crown


def pine(color: Color = "leaf_dark", tips: Color = "leaf") -> Mesh:
    """It is 3.4 high."""
    parts = [post(0.2, 1, "bark", (0, -0.2, 0))]
    for tier in range(3):
        radius = 1.15 - tier * 0.28
        profile = [(radius * 0.85, 0), (radius, 0.1), (radius * 0.72, 0.42), (0, 1.35 - tier * 0.1)]
        skirt = kit.lathe(profile, color, 8).paint(tips, lambda x, y, z: y > 0.42)
        parts.append(skirt.faceted().rotate(y=tier * 20).move(y=0.6 + tier * 0.75))
    return kit.merge(parts)


def tufts(color: Color, count: int = 40) -> Mesh:
    blades = [
        (-0.14, 0),
        (-0.22, 0.26),
        (-0.05, 0.1),
        (0, 0.38),
        (0.06, 0.1),
        (0.2, 0.28),
        (0.14, 0),
    ]
    return scattered([glowing(blades, color)], count)


def scattered(things: Sequence[Mesh], count: int) -> Mesh:
    """Strewn on the ground to both sides of the table."""
    random = np.random.default_rng(count)
    return kit.merge(
        things[index % len(things)]
        .scale(random.uniform(0.7, 1.1))
        .move(random.choice((-1, 1)) * random.uniform(4.5, 13), 0, random.uniform(-8, 2))
        for index in range(count)
    )
