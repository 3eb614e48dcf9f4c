"""What gathers in a space that nobody uses."""

from dataclasses import replace

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import arc, bevelled, blade, flat, stroke
from tools.assets.home.spaces.shell import BACK, SIDE, on_wall
from tools.assets.kit import Mesh, merge, rgb
from tools.assets.kit.mesh import Floats
from tools.assets.parts import decal
from tools.assets.settings.forms import bead, oblong, oval, post, rod

_DUST = "#b4a9bd"
_SHEET = "#ece6ee"


def faded(mesh: Mesh, share: float = 0.5) -> Mesh:
    grey = mesh.colors.mean(axis=2, keepdims=True) * np.array(rgb(_DUST)) * 1.15
    return replace(mesh, colors=mesh.colors * (1 - share) * 0.92 + grey * share)


def boards(width: float, y: float, count: int = 3) -> Mesh:
    """Planks nailed across a window."""
    nails = bead(0.04, "slate", (width / 2 - 0.18, 0, 0.04)).mirrored()
    return merge(
        (
            bevelled((width, 0.36, 0.07), ("wood", "wood_dark", "wood_light")[n % 3], (0, -0.18, 0))
            + nails
        )
        .rotate(z=(13, -9, 5)[n % 3])
        .move(0, y + (n - (count - 1) / 2) * 0.65, BACK + 0.3 + 0.05 * n)
        for n in range(count)
    )


def cobwebs() -> Mesh:
    """One in each top corner."""
    spokes = merge(stroke([(0, 0), end], 0.03, "white") for end in arc(1.6, 272, 358, 5))
    threads = merge(
        stroke(arc(reach, 272, 358, 9) * np.resize([1, 0.88], 9)[:, None], 0.025, "white")
        for reach in (0.5, 0.95, 1.4)
    )
    web = (spokes + threads).move(-SIDE, 5.85, BACK + 0.36)
    return web + web.move(SIDE, -5.85).scale(-0.7, 0.7, 1).move(SIDE, 5.85)


def spider() -> Mesh:
    legs = merge(
        stroke([(0, 0), (0.2, 0.08 - 0.08 * n), (0.28, -0.03 - 0.09 * n)], 0.022, "slate")
        for n in range(3)
    )
    eye = bead(0.045, "white", (0.055, 0.02, 0.11)) + bead(0.022, "ink", (0.055, 0.02, 0.15))
    hanging = (
        kit.ellipsoid(0.13, "slate", 10)
        + (legs + eye).mirrored()
        + rod((0, 0, 0), (0, 1.1, 0), 0.01, "white")
    )
    return hanging.move(-3.5, 3.9, BACK + 0.4)


def bare_patches(*places: tuple[float, float]) -> Mesh:
    """Where the plaster has come off the bricks."""
    edge = kit.circle(1, 12) * (0.8, 0.55) * np.resize([1, 0.78, 0.95, 0.7, 0.9], 12)[:, None]
    bricks = merge(
        decal(oblong(0.36, 0.16, x, y), small.CLAY)
        for x, y in ((-0.22, 0), (0.2, 0), (0, 0.2), (-0.04, -0.2))
    )
    crack = stroke([(0.6, -0.1), (0.85, -0.3), (0.8, -0.55), (1.05, -0.8)], 0.03, "steel_dark")
    patch = on_wall(decal(edge, "stone") + crack, bricks, out=0.07)
    return merge(patch.scale((-1) ** n, 1, 1).move(x, y) for n, (x, y) in enumerate(places))


def dust_sheet(width: float, depth: float, seat: float, back: float) -> Mesh:
    """Furniture under a cloth. It is higher at the back."""

    def ring(share: float, y: float, folds: float) -> Floats:
        around = kit.circle(1, 32)
        square = np.sign(around) * abs(around) ** 0.45 * (width / 2, depth / 2) * share
        square *= 1 + folds * np.resize([1, -0.6, 0.5, -1], 32)[:, None]
        rise = np.clip(square[:, 1] / depth * 6 - 0.2, 0, 1)
        return np.column_stack(
            [square[:, 0], 0.02 + y * (seat + (back - seat) * rise), -square[:, 1]]
        )

    levels = (
        (1.08, 0, 0.07),
        (1, 0.4, 0.04),
        (0.97, 0.88, 0.01),
        (0.85, 1, 0),
        (0.4, 1, 0),
        (0, 1, 0),
    )
    return kit.loft([ring(*level) for level in levels], _SHEET, 75)


def carton(size: float) -> Mesh:
    tape = bevelled((0.16, 0.72, 0.82), "wood_pale")
    label = decal(oblong(0.24, 0.16, 0.28, 0.2), "white", (0, 0, 0.405))
    return (bevelled((1, 0.7, 0.8), "wood") + tape + label).scale(size)


def ladder(height: float) -> Mesh:
    rungs = (
        rod((-0.35, y, 0), (0.35, y, 0), 0.045, "wood_light") for y in np.arange(0.45, height, 0.55)
    )
    return (
        merge([rod((0.35, 0, 0), (0.35, height, 0), 0.06, "wood").mirrored(), *rungs])
        .rotate(x=-12)
        .move(z=BACK + height * 0.21 + 0.2)
    )


def weeds(count: int, seed: int) -> Mesh:
    tuft = blade(0.5, "leaf", 0.13).rotate(x=20).around(4)
    dandelion = rod((0, 0, 0), (0.05, 0.6, 0), 0.015, "leaf") + small.bloom(
        0.12, "yellow", "orange"
    ).move(0.05, 0.62, 0.03)
    return small.scattered(
        count,
        seed,
        (-4.1, 0, -2.1),
        (4.1, 0, 2.3),
        lambda n: tuft.rotate(y=n * 31) if n % 3 else tuft + dandelion,
    )


def fallen_leaves(count: int, seed: int) -> Mesh:
    outline = [(-0.17, 0), (-0.04, 0.09), (0.1, 0.07), (0.2, 0), (0.1, -0.07), (-0.04, -0.09)]
    colors = ("orange", "coral", "brass")
    return small.scattered(
        count,
        seed,
        (-4.2, 0.035, -2),
        (4.2, 0.05, 2.4),
        lambda n: flat(outline, colors[n % 3]).rotate(y=n * 71),
    )


def dusty_paw_prints() -> Mesh:
    """Some cat has been in to look."""
    toes = merge(flat(kit.circle(0.035, 5) + np.array(at), "white") for at in arc(0.13, -50, 50, 3))
    paw = toes + flat(kit.circle(0.07, 7), "white")
    return merge(
        paw.move(-2 + 0.45 * n, 0.02, 1.7 - 0.02 * n * n + 0.18 * (n % 2)) for n in range(9)
    )


def drip_bucket() -> Mesh:
    puddle = flat(oval(0.75, 0.5), "sky", 0.025)
    return (
        puddle
        + post(0.25, 0.5, "steel", top=0.33)
        + flat(kit.circle(0.24, 10), "blue", 0.505)
        + bead((0.05, 0.09, 0.05), "sky", (0, 1.1, 0))
    )
