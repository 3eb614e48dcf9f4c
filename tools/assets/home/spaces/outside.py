"""The roofs, the garden and the view, in the coordinates of the whole house."""

from itertools import cycle

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import CLAY, arc, bevelled, blade, bush, flat, layered, paler
from tools.assets.kit import Mesh, merge, mix
from tools.assets.kit.palette import Color
from tools.assets.parts import decal, plaque
from tools.assets.settings.forms import bead, oblong, oval, post, rod

_LAWN = -0.4
_EAVES = 12.4
_REAR = -7.7
_PORCH = -9.4


def outside() -> Mesh:
    body = bevelled((28.2, 6.4, 5.1), "cream", (0, _LAWN, -5.3))
    return body + _gable() + _library_roof() + _garden().move(y=_LAWN) + _landscape()


def _shingles(width: float, rows: int, color: Color, narrowing: float = 0) -> Mesh:
    """Rows of round tiles that rise from y = 0."""
    tile = np.vstack([arc(0.32, 180, 360, 6) + np.array([0, 0.2]), [(0.32, 0.7), (-0.32, 0.7)]])
    return merge(
        decal(tile, paler(color, (row * 2 + n) % 3 * 0.1), (x, row * 0.45, -0.02 * row)).shade(
            small.deeper(color), lambda x, y, z, row=row: (y - row * 0.45 - 0.2) * 2
        )
        for row in range(rows)
        for count in [round((width - narrowing * row) / 0.64) - row % 2 * (not narrowing)]
        for n, x in enumerate((np.arange(count) - (count - 1) / 2) * 0.64)
    )


def _gable() -> Mesh:
    wall = plaque([(-4.7, 0), (4.7, 0), (0, 3.1)], 1.6, "cream", (0, 0, -0.8))
    slope = bevelled((6.3, 0.36, 2.2), "coral", (3.05, 0, -0.6)) + bevelled(
        (6.2, 0.2, 0.14), "white", (3.05, -0.16, 0.4)
    )
    slope += merge(
        decal(arc(0.22, 180, 360, 6), "white", (x, -0.14, 0.45)) for x in np.arange(0.5, 6, 0.46)
    )
    face = layered(
        decal(oval(0.75, 0.75), "white"),
        decal(oval(0.62, 0.62), "butter"),
        small.whiskered_face(0.52),
        z=0.02,
    ).move(y=1.25)
    vane = rod((0, 3.3, 0), (0, 4.3, 0), 0.04, "slate") + small.small_fish(0.4, "brass").move(
        0.1, 4.3
    )
    return (wall + slope.rotate(z=-33).move(y=3.15).mirrored() + face + vane).move(0, _EAVES, _REAR)


def _library_roof() -> Mesh:
    tiles = _shingles(9.6, 5, "#8f9fe0", 0.64).rotate(x=-32).move(0, 0, 0.25)
    ridge = rod((-3.5, 2.08, -0.95), (3.5, 2.08, -0.95), 0.14, "white")
    chimney = bevelled((1.2, 2.9, 0.9), CLAY, (0, 0, -0.9)) + bevelled(
        (1.45, 0.25, 1.1), "cream", (0, 2.8, -0.9)
    )
    chimney += post(0.2, 0.45, "peach", (0.28, 3, -0.9)).mirrored()
    return (tiles + ridge + chimney).move(_PORCH, _EAVES, _REAR)


def _tree(height: float, color: Color, flowers: tuple[Color, ...] = ()) -> Mesh:
    puffs = (
        (0, 0.82, 0, 0.18),
        (-0.15, 0.7, 0.02, 0.16),
        (0.16, 0.72, 0, 0.15),
        (-0.22, 0.55, 0.04, 0.13),
        (0.22, 0.56, 0.04, 0.14),
        (0, 0.6, 0.1, 0.17),
    )
    crown = merge(
        bush(size * height, color, flowers, 5).move(x * height, y * height, z * height)
        for x, y, z, size in puffs
    )
    return post(height * 0.055, height * 0.6, "bark", top=height * 0.035) + crown


def _garden() -> Mesh:
    lawn = merge(
        flat(oblong(2, 100, x, -40), mix("grass", "butter", 0.12 + 0.07 * (n % 2)))
        for n, x in enumerate(range(-39, 40, 2))
    )
    stones = merge(
        flat(oval(0.62, 0.42), paler(("stone", "peach", "lavender")[n % 3]), 0.03)
        .rotate(y=n * 23 % 30)
        .move(_PORCH + np.sin(n * 0.8) * 0.7, 0, 4.2 + n * 1.15)
        for n in range(12)
    )
    step = bevelled((2.6, 0.2, 0.7), "wood_light", (_PORCH, 0, 3.05))
    beds = merge(
        bush(0.36, ("leaf", "leaf_dark")[n % 2], (color,), 4)
        .scale(1.25, 0.9, 1)
        .move(x, 0.1, 3.4 + n % 2 * 0.15)
        for n, (x, color) in enumerate(
            zip(
                np.arange(-13.6, 14, 0.95),
                cycle(("pink", "white", "yellow", "lavender")),
                strict=False,
            )
        )
        if abs(x - _PORCH) > 1.6
    )
    picket = kit.prism(
        [(-0.14, 0), (0.14, 0), (0.14, 0.9), (0, 1.1), (-0.14, 0.9)], 0.06, "white", 0
    ).rotate(x=90)
    fence = merge(picket.move(x, 0, 9.5) for x in np.arange(-21, 21, 0.5) if abs(x - _PORCH) > 1.3)
    fence += merge(
        bevelled((right - left, 0.12, 0.06), "cream", ((left + right) / 2, 0.55, 9.43))
        for left, right in ((-21, _PORCH - 1.4), (_PORCH + 1.4, 21))
    )
    daisies = small.scattered(
        120,
        6,
        (-20, 0.06, 4.2),
        (20, 0.06, 16),
        lambda n: small.bloom(0.14, ("white", "white", "pink")[n % 3]).rotate(x=-70),
    )
    tufts = small.scattered(
        30,
        9,
        (-20, 0, 4.2),
        (20, 0, 15),
        lambda n: blade(0.35, "leaf", 0.14).rotate(x=20, y=n * 40).around(3),
    )
    return lawn + stones + step + beds + fence + daisies + tufts + _pond().move(8.5, 0, 6)


def _pond() -> Mesh:
    rim = merge(
        bead((0.3, 0.16, 0.26), paler("stone", n % 3 * 0.2), (x * 2.1, 0.05, z * 1.25))
        for n, (x, z) in enumerate(kit.circle(1, 20))
    )
    lily = flat(arc(0.3, 20, 340, 9), "leaf", 0.12) + small.bloom(0.15, "pink").rotate(x=-70).move(
        y=0.2
    )
    return (
        flat(oval(2.1, 1.25), "#7cc9f2", 0.11)
        + rim
        + lily.move(-0.8, 0.01, 0.2)
        + small.songbird("yellow").scale(2).move(0.6, 0.05, -0.1)
    )


def _landscape() -> Mesh:
    def hills(color: Color, top: float, phase: float, z: float) -> Mesh:
        ridge = [(x, top + 1.1 * np.sin(x * 0.28 + phase)) for x in np.linspace(42, -42, 50)]
        return decal([(-42, -6), (42, -6), *ridge], color, (0, 0, z))

    trees = _tree(8.5, "leaf", ("red",)).move(17.2, _LAWN, -3.5) + _tree(
        8, "pink", ("white",)
    ).move(-17.2, _LAWN, -3)
    trees += _tree(6, "leaf_dark").move(22.5, _LAWN, -1).mirrored() + _tree(13.5, "leaf").move(
        12.5, _LAWN, -12
    )
    shrubs = (
        bush(1.1, "leaf_dark", ("white",)).move(15.4, 0.1, 0.6)
        + bush(0.75, "leaf", ("pink",)).move(16.7, 0, 1.6)
    ).mirrored()
    puff = (
        bead((1.3, 0.85, 0.5), "white")
        + bead((0.9, 0.55, 0.45), "white", (1.2, -0.25, 0)).mirrored()
    )
    clouds = merge(
        puff.scale(size).move(x, y, -15)
        for x, y, size in ((-19, 10.5, 1.1), (-5.5, 13.6, 0.8), (6.5, 12.6, 0.9), (20, 11, 1.2))
    )
    return (
        hills("mint", 4.6, 1, -14)
        + hills(mix("grass", "mint", 0.4), 2.2, 3.4, -10)
        + trees
        + shrubs
        + clouds
    )
