"""The garden around the house, which shows wherever a wall has faded."""

import numpy as np

from scripts.rules.prng import Prng
from tools.assets.kit import Mesh, circle, cone, ellipsoid, merge, prism, rectangle
from tools.assets.parts import decal
from tools.assets.purr_clean.knickknacks import flower

GROUND = -0.55


def models() -> dict[str, Mesh]:
    prng = Prng(11)
    flat = [decal(circle(90), "#b9e3a5")]
    flat += [
        decal(
            circle(0.7, 12) * (1.2, 0.8), "#f6e3cd", (np.sin(step) * 0.6, -8.3 - step * 1.4, 0.03)
        )
        for step in range(7)
    ]
    parts = [merge(flat).rotate(x=-90), _fence()]
    for index in range(170):
        x, z = beyond_walls(prng.uniform(0, 360), prng.uniform(2.3, 7.5))
        parts.append(flower(("white", "pink", "butter")[index % 3], 0.17).move(x, 0.08, z))
    for index, x in enumerate(np.arange(1.4, 9.4, 0.45)):  # A bed along the open front.
        bloom = flower(("pink", "white", "butter")[index % 3], 0.17)
        parts.append(bloom.move(x, 0.08, prng.uniform(7.8, 8.9)).mirrored())
    for turn in range(8, 360, 17):
        x, z = beyond_walls(turn, prng.uniform(2.6, 3.6))
        if abs(x) > 2.5 or z < 0:
            parts.append(tree_crown("#8fd694", 0.5).rotate(y=turn * 3).move(x, 0.3, z))
    for index, turn in enumerate(range(0, 360, 15)):
        x, z = beyond_walls(turn, prng.uniform(12, 18))
        trunk = cone(0.45, 0.3, 3, "wood_dark", 0, 8).move(y=1.5)
        crown = tree_crown(("#9bdc9b", "#ffc4d6", "#7fcf9a")[index % 3], 1.6).move(y=3.6)
        parts.append((trunk + crown).rotate(y=turn * 5).scale(prng.uniform(0.8, 1.2)).move(x, 0, z))
    return {"garden": merge(parts).move(y=GROUND)}


def beyond_walls(turn: float, distance: float) -> tuple[float, float]:
    """The point in a direction from the middle that lies this far outside the walls."""
    x, z = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    reach = 1 / max(abs(x) / (9 + distance), abs(z) / (7 + distance))
    return x * reach, z * reach


def tree_crown(color: str, size: float) -> Mesh:
    lobes = ellipsoid(size * 0.8, color, 8).move(x=size * 0.7).around(3)
    return lobes + ellipsoid(size, color, 10).move(y=size * 0.45)


def _fence() -> Mesh:
    picket = prism(
        [(-0.2, 0), (0.2, 0), (0.2, 1.1), (0, 1.35), (-0.2, 1.1)], 0.08, "white", 0
    ).rotate(x=90)

    def side(half: float, distance: float) -> Mesh:
        rail = prism(rectangle(half * 2, 0.06), 0.16, "white", 0).move(y=0.7)
        return merge([rail, *(picket.move(x=x) for x in np.arange(-half, half, 1))]).move(
            z=distance
        )

    return (side(18, 16) + side(16, 18).rotate(y=90)).around(2)
