"""The low pieces that belong to one room each: everyday things, large enough to drive on."""

import numpy as np

from tools.assets.kit import Mesh, circle, merge, rectangle, rounded, star
from tools.assets.parts import box, cord, decal, heart, laid_flat, plaque
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.platforms import piping, slab
from tools.assets.purr_clean.prefab import PLATFORM_HEIGHT as TOP


def low_pieces() -> dict[str, Mesh]:
    return {
        "toy_piano": _toy_piano(),
        "chopping_block": _chopping_block(),
        "biscuit_tin": _biscuit_tin(),
        "storybook": _storybook(),
        "paint_box": _paint_box(),
        "fabric_stack": _fabric_stack(),
        "suitcase": _suitcase(),
        "garden_step": _garden_step(),
    }


def _toy_piano() -> Mesh:
    colors = ("red", "orange", "yellow", "green", "teal", "blue", "purple")
    keys = merge(
        decal(rectangle(0.35, 1.15, 0.06), "white", (index * 0.38 - 1.14, -0.27, 0))
        + decal(circle(0.1, 10), color, (index * 0.38 - 1.14, -0.64, 0.005))
        for index, color in enumerate(colors)
    )
    sharps = merge(
        decal(rectangle(0.2, 0.6, 0.05), "#6b5590", (index * 0.38 - 0.95, 0.02, 0))
        for index in (0, 1, 3, 4, 5)
    )
    note = decal(circle(0.08, 10), "cream") + decal(
        rectangle(0.035, 0.25), "cream", (0.06, 0.13, 0)
    )
    notes = merge(
        note.move(x, 0.54 + 0.06 * (index % 2), 0)
        for index, x in enumerate((-0.5, -0.17, 0.17, 0.5))
    )
    speakers = decal(circle(0.18, 14), "butter", (1.05, 0.62, 0)).mirrored()
    return merge(
        [
            small.legs(2.4, 1.4, 0.14, "yellow", 0.18),
            slab(2.96, 1.96, 0.1, TOP, "#f5798f", 0.3),
            piping(3, 2, 0.24, "cream", 0.3),
            laid_flat(keys + notes + speakers, sharps, y=TOP),
        ]
    )


def _chopping_block() -> Mesh:
    tones = ("wood", "wood_pale", "wood_light")
    squares = merge(
        decal(
            rectangle(0.43, 0.4),
            tones[(column + row) % 3],
            (column * 0.44 - 1.1, row * 0.41 - 0.615, 0),
        )
        for column in range(6)
        for row in range(4)
    )
    grip = plaque(rectangle(0.8, 0.13, 0.06), 2.02, "bark", (0, 0.3, 0))
    return merge(
        [
            small.legs(2.3, 1.4, 0.14, "wood_dark", 0.2),
            slab(3, 2, 0.1, TOP, "#cf9058", 0.25),
            grip,
            laid_flat(squares, small.fish_drawing(0.55, "wood_dark").move(x=0.1), y=TOP),
        ]
    )


def _biscuit_tin() -> Mesh:
    frill = merge(decal(circle(0.13, 10), "white", (x, y, 0)) for x, y in circle(0.68, 18))
    chips = merge(decal(circle(0.06, 7), "bark", (x, y, 0)) for x, y in star(4, 0.36, 0.17))
    dots = merge(
        decal(circle(0.06, 8), "white", (x, 0.19, 0.955)) for x in (-0.5, -0.17, 0.17, 0.5)
    )
    return merge(
        [
            slab(1.9, 1.9, 0, 0.4, "#6fb4e8", 0.4),
            piping(1.96, 1.96, 0.03, "brass", 0.4),
            piping(2.02, 2.02, 0.35, "brass", 0.4),
            slab(2, 2, 0.35, TOP, "#6fb4e8", 0.4),
            dots.around(4),
            laid_flat(
                frill + decal(circle(0.7), "white"), decal(circle(0.52), "wood"), chips, y=TOP
            ),
        ]
    )


def _storybook() -> Mesh:
    cover = "#7474c9"
    pages = merge(
        box((2.2, 0.07, 1.86), ("white", "cream")[leaf % 2], (0.02, 0.08 + leaf * 0.068, 0), 0.02)
        for leaf in range(5)
    )
    stars = merge(
        decal(star(5, 0.14, 0.06), "butter", (x, y, 0))
        for x, y in ((-0.6, 0.5), (0.7, 0.5), (0.65, -0.05), (-0.55, -0.1))
    )
    title = decal(rectangle(1.2, 0.12, 0.05), "butter", (0.05, -0.55, 0))
    return merge(
        [
            slab(2.4, 2, 0, 0.08, cover, 0.08),
            slab(2.4, 2, TOP - 0.08, TOP, cover, 0.08),
            box((0.3, TOP, 2), small.deeper(cover), (-1.05, 0, 0), 0.12),
            pages,
            box((0.2, 0.26, 0.04), "red", (0.6, 0.02, 0.96), 0.015),
            laid_flat(
                decal(rectangle(1.95, 1.75, 0.15), "brass", (0.07, 0, 0)),
                decal(rectangle(1.85, 1.65, 0.12), cover, (0.07, 0, 0)),
                stars + title + decal(circle(0.42), "butter", (0.05, 0.2, 0)),
                decal(circle(0.33), cover, (0.22, 0.3, 0)),
                y=TOP,
            ),
        ]
    )


def _paint_box() -> Mesh:
    colors = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")
    pans = merge(
        decal(circle(0.26, 16), color, (index % 4 * 0.66 - 0.99, 0.55 - index // 4 * 0.6, 0))
        for index, color in enumerate(colors)
    )
    brush = decal(rectangle(1.8, 0.11, 0.05), "wood_dark", (-0.25, -0.62, 0))
    brush += decal(
        rounded([(0.6, -0.46), (0.6, -0.78), (1.25, -0.62)], 0.14), "coral", (0, 0, 0.005)
    )
    return merge(
        [
            slab(2.94, 1.94, 0, 0.3, "#4fbfa6"),
            slab(3, 2, 0.28, TOP, "#74d6bb"),
            plaque(rectangle(0.3, 0.24, 0.06), 2.04, "brass", (0.8, 0.28, 0)).mirrored(),
            laid_flat(decal(rectangle(2.75, 1.75, 0.15), "white"), pans + brush, y=TOP),
        ]
    )


def _fabric_stack() -> Mesh:
    folds = (
        box(
            (2.4 - 0.08 * (layer % 2), 0.14, 2 - 0.06 * (layer % 2)),
            color,
            (0, layer * 0.12, 0),
            0.069,
        )
        for layer, color in enumerate(("purple", "yellow", "teal", "#f78fb0"))
    )
    dots = merge(
        decal(
            circle(0.09, 10), "white", (column * 0.44 - 0.99 + row % 2 * 0.22, row * 0.36 - 0.72, 0)
        )
        for column in range(5)
        for row in range(5)
    )
    marks = merge(
        decal(rectangle(0.1, 0.025), "ink", (0.55, y, 0)) for y in np.arange(-0.8, 0.9, 0.16)
    )
    tape = decal(rectangle(0.24, 1.84), "butter", (0.6, 0, 0))
    return merge([*folds, laid_flat(dots, tape, marks, y=TOP)])


def _suitcase() -> Mesh:
    strap = box((0.2, TOP + 0.01, 1.96), "bark", (0.85, 0, 0), 0.07)
    buckle = plaque(rectangle(0.28, 0.2, 0.05), 2.0, "brass", (0.85, 0.28, 0))
    handle = cord(
        [(-0.3, 0.26, 0.94), (-0.2, 0.18, 0.99), (0.2, 0.18, 0.99), (0.3, 0.26, 0.94)],
        0.045,
        "bark",
    )
    round_label = decal(circle(0.33), "cream") + small.fish_drawing(0.2, "blue").move(
        0.04, 0, 0.005
    )
    square_label = decal(rectangle(0.6, 0.45, 0.06), "butter") + decal(
        heart(0.14), "red", (0, 0, 0.005)
    )
    return merge(
        [
            slab(2.76, 1.9, 0, TOP, "#dd7f6b", 0.3),
            piping(2.8, 1.94, 0.3, "cream", 0.3),
            (strap + buckle).mirrored(),
            handle,
            laid_flat(
                round_label.move(-0.25, 0.35, 0) + square_label.rotate(z=18).move(0.25, -0.4, 0),
                y=TOP,
            ),
        ]
    )


def _garden_step() -> Mesh:
    stones = merge(
        box(
            (0.76, 0.2, 0.94),
            ("#c9bfd1", "#dcd2dc")[(index + row) % 2],
            (index * 0.78 - 0.78, row * 0.19, 0.48),
            0.07,
        )
        for row in range(2)
        for index in range(3)
    )
    daisy = decal(circle(0.07, 8), "white", (0.1, 0, 0))
    daisy = merge(daisy.rotate(z=turn) for turn in range(0, 360, 72)) + decal(
        circle(0.06, 8), "yellow", (0, 0, 0.005)
    )
    daisies = merge(daisy.move(x, y, 0) for x, y in star(4, 0.75, 0.5).tolist())
    return stones.around(2) + slab(2.4, 2, 0.36, TOP, "#7cc77a") + laid_flat(daisies, y=TOP)
