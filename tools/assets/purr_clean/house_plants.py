"""The potted plants that stand in the rooms."""

from tools.assets.kit import (
    Mesh,
    merge,
)
from tools.assets.parts import ball, cord, leaf
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    return {
        "plant": _plant(),
        "lemon_tree": _lemon_tree(),
    }


def _plant() -> Mesh:
    parts = [
        small.pot(0.52, "white"),
        small.cat_face(0.2, "peach").rotate(x=10).move(0, 0.42, 0.475),
    ]
    for index in range(9):
        height, reach = 1.5 + index * 0.11, 0.4 - index * 0.035
        stem = cord(
            [(0, 0.8, 0), (0, height - 0.3, reach * 0.4), (0, height, reach)], 0.03, "leaf_dark"
        )
        blade = (
            leaf(0.95, "#6cc97c" if index % 2 else "#8fdb8c", 0.32)
            .rotate(x=48 - index * 5)
            .move(0, height - 0.03, reach)
        )
        parts.append((stem + blade).rotate(y=index * 137))
    return merge(parts)


def _lemon_tree() -> Mesh:
    crown = ball(0.55, "#7dd187", (0.38, 2.3, 0)).around(4) + ball(0.6, "#95df92", (0, 2.75, 0))
    lemons = ball((0.1, 0.13, 0.1), "yellow", (0.9, 2.25, 0.1)).around(4) + ball(
        (0.1, 0.13, 0.1), "yellow", (0.42, 2.8, 0.42)
    ).around(3)
    return (
        small.pot(0.52, "coral")
        + cord([(0, 0.8, 0), (0.07, 1.4, 0), (0, 2.1, 0)], 0.08, "wood_dark")
        + crown
        + lemons
    )
