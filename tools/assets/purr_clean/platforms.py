"""Low furniture to hop onto, and the ramps up to it. The tops are flat, with painted detail."""

import numpy as np

from tools.assets.kit import Mesh, circle, merge, prism, rectangle, rounded, star
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, heart, laid_flat
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.prefab import PLATFORM_HEIGHT as TOP

_RAMP_WIDTH = 1.8
_RAMP_LENGTH = 2.4


def low_pieces() -> dict[str, Mesh]:
    return {
        "ottoman": _ottoman(),
        "mattress": _mattress(),
        "pallet": _pallet(),
        "stage": _stage(),
        "air_bed": _air_bed(),
    }


def ramps() -> dict[str, Mesh]:
    return {"ramp": _ramp("#5fc4b4", "butter"), "ramp_soft": _ramp("#8fcbee", "white")}


def slab(
    width: float, depth: float, bottom: float, top: float, color: Color, corner: float = 0.2
) -> Mesh:
    height = top - bottom
    outline = rectangle(width, depth, corner)
    return prism(outline, height, color, min(height, corner) * 0.35).move(y=bottom + height / 2)


def piping(width: float, depth: float, y: float, color: Color, corner: float = 0.2) -> Mesh:
    return slab(width, depth, y - 0.025, y + 0.025, color, corner)


def _ramp(color: Color, trim: Color) -> Mesh:
    """It rises towards -Z."""
    half = _RAMP_LENGTH / 2
    profile = [(-half, 0), (half, 0), (half, TOP)]
    wedge = prism(profile, _RAMP_WIDTH - 0.1, color, 0).rotate(x=90, y=90)
    rail = cord([(0.84, 0.05, half - 0.06), (0.84, TOP - 0.02, 0.06 - half)], 0.06, trim)
    bolts = merge(ball(0.06, trim, (0.84, 0.14, z)) for z in (-0.9, -0.5, -0.1))
    paws = merge(
        small.paw_print(0.2, trim).move(0.22 * (-1) ** step, step * 0.5 - 0.75, 0.005)
        for step in range(4)
    )
    treads = merge(
        decal(rectangle(1.6, 0.03), small.deeper(color), (0, y, 0)) for y in (-1, -0.5, 0, 0.5, 1)
    )
    slope = float(np.degrees(np.arctan2(TOP, _RAMP_LENGTH)))
    return (
        wedge + (rail + bolts).mirrored() + laid_flat(treads, paws).rotate(x=slope).move(y=TOP / 2)
    )


def _ottoman() -> Mesh:
    color = "#69c6bd"
    seams = merge(
        decal(rectangle(length, 0.03), small.deeper(color), (0, offset, 0)).rotate(z=turn)
        for turn in (45, -45)
        for offset, length in ((-0.6, 1.2), (0, 2.1), (0.6, 1.2))
    )
    buttons = merge(
        decal(circle(0.08, 10), "cream", (x, y, 0)).rotate(z=45)
        for x in (-0.6, 0, 0.6)
        for y in (-0.6, 0, 0.6)
    )
    tassels = merge(ball(0.06, "cream", (x, 0.14, 0.95)) for x in np.linspace(-0.66, 0.66, 7))
    return merge(
        [
            small.legs(1.5, 1.5, 0.15, radius=0.15),
            slab(1.94, 1.94, 0.12, 0.28, small.deeper(color), 0.35),
            piping(2, 2, 0.27, "cream", 0.35),
            slab(2, 2, 0.27, TOP, color, 0.35),
            tassels.around(4),
            laid_flat(seams, buttons, y=TOP),
        ]
    )


def _mattress() -> Mesh:
    stripes = merge(
        decal(rectangle(0.16, 1.7, 0.06), "#f5a6c4", (x, 0, 0)) for x in np.linspace(-1.2, 1.2, 8)
    )
    patch = decal(rectangle(0.7, 0.6, 0.1), "butter") + decal(heart(0.18), "coral", (0, 0, 0.005))
    tufts = merge(ball(0.05, "purple", (x, 0.25, 0.96)) for x in (-1, -0.35, 0.35, 1))
    return merge(
        [
            slab(2.94, 1.94, 0, TOP, "#fdeef3", 0.3),
            piping(3, 2, 0.1, "#a996ec", 0.3),
            piping(3, 2, 0.4, "#a996ec", 0.3),
            tufts.around(2),
            laid_flat(stripes, patch.rotate(z=12).move(0.75, -0.3, 0), y=TOP),
        ]
    )


def _pallet() -> Mesh:
    parts = []
    for x in (-1, 0, 1):
        parts.append(box((0.4, 0.08, 2.4), "wood", (x, 0, 0), 0.03))
        parts.append(box((0.4, 0.1, 2.4), "wood", (x, 0.3, 0), 0.03))
        parts += [box((0.36, 0.24, 0.36), "wood_dark", (x, 0.07, z)) for z in (-1, 0, 1)]
    for row, z in enumerate(np.linspace(-0.97, 0.97, 5)):
        color = ("wood_light", "#e2b074")[row % 2]
        parts.append(box((2.4, 0.1, 0.46), color, (0, TOP - 0.1, z), 0.03))
        nails = merge(decal(circle(0.035, 6), "bark", (x, -z, 0)) for x in (-1, 0, 1))
        parts.append(laid_flat(nails, y=TOP))
    return merge([*parts, laid_flat(small.paw_print(0.2, "wood_dark").move(x=0.5), y=TOP)])


def _stage() -> Mesh:
    pleat = ball((0.2, 0.2, 0.07), "#e9687f", (0, 0.24, 0))
    front = merge(
        pleat.move(x, 0, 1.11) + ball(0.05, "yellow", (x + 0.17, 0.37, 1.15))
        for x in np.linspace(-1.7, 1.6, 10)
    )
    side = merge(pleat.rotate(y=90).move(1.91, 0, z) for z in np.linspace(-0.9, 0.9, 6))
    seams = merge(
        decal(rectangle(3.8, 0.03), "wood_dark", (0, y, 0)) for y in (-0.8, -0.4, 0, 0.4, 0.8)
    )
    emblem = decal(rounded(star(5, 0.72, 0.34), 0.08), "yellow")
    return merge(
        [
            box((3.8, 0.42, 2.2), "#b9506f"),
            (front + side).around(2),
            slab(4, 2.4, 0.4, TOP, "wood", 0.15),
            laid_flat(seams, decal(circle(0.85), "#e9687f"), emblem, y=TOP),
        ]
    )


def _air_bed() -> Mesh:
    ribs = (
        box((0.52, TOP, 2), ("#ff8f8f", "white")[rib % 2], (rib * 0.413 - 1.24, 0, 0), 0.16)
        for rib in range(7)
    )
    return merge([*ribs, ball(0.06, "yellow", (1.2, 0.28, 0.98))])
