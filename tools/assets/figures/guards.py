"""Things that a load can rise behind. Each stands on the origin, and bears stretching."""

import numpy as np

from tools.assets import kit
from tools.assets.figures.paints import CLOUD, LINEN, PINE, PLUM, ROSE, SAGE, darker, paler
from tools.assets.figures.props import arch, rod, row
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, plaque


def cloud(width: float, height: float, color: Color = CLOUD, depth: float = 0.15) -> Mesh:
    """Its underside is flat, so that it hides a row of bolts evenly."""
    body = kit.rounded_box((width - 0.1, height * 0.62, depth * 1.5), color, depth, 3).grounded()
    count = max(4, round(width / height * 1.7))
    puffs = []
    for index, share in enumerate(np.linspace(-1, 1, count)):
        size = height * (0.54 - 0.17 * share**2 - 0.06 * (index % 2))
        across = min(size * 1.15, width * 0.24)
        at = (share * (width / 2 - across + 0.03), size + 0.01, 0.03 * (index % 2))
        puffs.append(kit.ellipsoid((across, size, depth * 1.15), color, 12).move(*at))
    fluff = kit.merge([body, *puffs])
    return fluff.shade(darker(color, 0.14), lambda x, y, z: 0.9 - y / height * 2)


def spray(width: float, height: float) -> Mesh:
    """Carved leaves that fan out downward."""
    back = cloud(width - 0.1, height * 0.95, PINE, 0.08)
    leaf = ball((0.17, height * 0.42, 0.06), SAGE, (0, -height * 0.46, 0))
    leaf += rod((0, -0.1, 0.05), (0, -height * 0.72, 0.05), 0.014, paler(SAGE, 0.5))
    fan = kit.merge(leaf.rotate(z=a).move(z=0.17 - abs(a) / 700) for a in (-44, -22, 0, 22, 44))
    berries = row(ball(0.07, LINEN, (0, -0.06, 0.18)), 3, 0.12)
    return back + (fan + berries).move(y=height * 0.88)


def awning(width: float, height: float, color: Color) -> Mesh:
    """A striped cloth with a scalloped hem, standing on the origin."""
    count = round(width / 0.26) | 1
    step = width / count
    tongue = arch(step, height) * (1, -1) + (0, height)
    stripes = [
        plaque(tongue, 0.08, LINEN if n % 2 else color, ((n + 0.5) * step - width / 2, 0, 0))
        for n in range(count)
    ]
    pole = rod((-width / 2, height, 0), (width / 2, height, 0), 0.075, darker(color, 0.12))
    return kit.merge([*stripes, pole])


def fronds(width: float, height: float) -> Mesh:
    """Hanging blossom, like that of a wisteria."""
    count = round(width / 0.19)
    blade = kit.ellipsoid((0.13, height / 2, 0.05), "lavender", 10).move(y=height / 2)
    back = row(blade.paint(PLUM), count - 1, width / count).move(0, 0.02, -0.03)
    crown = kit.ellipsoid((width / 2 + 0.03, 0.13, 0.12), ROSE, 12).move(y=height - 0.08)
    return row(blade, count, width / count) + back + crown
