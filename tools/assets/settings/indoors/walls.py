"""The walls' textures. Each is a seamless square of 8 by 8, lit from the top left."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image

from tools.assets.kit import rgb
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color
from tools.assets.wood_bolts.grain import timber

_PIXELS = 640
_X, _Y = np.meshgrid(*[(np.arange(_PIXELS) + 0.5) * 8 / _PIXELS] * 2)


@cache
def _grain() -> Floats:
    return np.asarray(np.asarray(timber()[0].resize((_PIXELS, _PIXELS))) / 255 - 0.6)


def _ramp(values: Floats, width: float) -> Floats:
    share = np.clip(values / width, 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _blend(below: Color | Floats, above: Color | Floats, share: Floats) -> Floats:
    first, second = (
        each if isinstance(each, np.ndarray) else np.array(rgb(each)) for each in (below, above)
    )
    return np.asarray(first + (second - first) * share[..., None])


def _blocks(width: float, height: float, stagger: float = 0.5) -> tuple[Floats, Floats, Floats]:
    """Each point's distances from its block's upright and level edges, and the block's shade."""
    row = np.floor(_Y / height)
    across = (_X + row % 2 * stagger * width) % 8
    chance = np.sin(np.floor(across / width) * 12.99 + row * 78.23) * 437.5 % 1
    return (
        width / 2 - np.abs(across % width - width / 2),
        height / 2 - np.abs(_Y % height - height / 2),
        chance,
    )


def _lit(colors: Floats, relief: Floats) -> Image.Image:
    slope = sum(
        weight * (np.roll(relief, -1, axis) - np.roll(relief, 1, axis))
        for axis, weight in ((0, 1), (1, 0.6))
    )
    shaded = colors * (1 + np.clip(slope, -0.4, 0.25))[..., None]
    return Image.fromarray((np.clip(shaded, 0, 1) * 255).round().astype(np.uint8))


def clapboards() -> Image.Image:
    joint, _, chance = _blocks(8, 1, 0.4)
    paint = _blend("#6fa9c4", "#84bcd0", chance) * (1 + 0.16 * _grain())[..., None]
    lapped = _blend(
        "#3f6688", paint, (0.25 + 0.75 * _ramp(_Y % 1, 0.2)) * (0.5 + 0.5 * _ramp(joint, 0.03))
    )
    return _lit(lapped, np.zeros_like(_X))


def bricks() -> Image.Image:
    upright, level, chance = _blocks(1.6, 2 / 3)
    face = _ramp(upright - 0.02, 0.06) * _ramp(level - 0.02, 0.06)
    clay = _blend("#c47a62", "#d99878", chance) * (1 + 0.05 * _grain().T)[..., None]
    return _lit(_blend("#d9bfa5", clay, face), face * 0.3)


def logs() -> Image.Image:
    _, level, chance = _blocks(8, 4 / 3, 0)
    bulge = np.sqrt(np.clip(1 - (1 - level * 1.5) ** 2, 0, 1))
    wood = _blend("#a06a46", "#b5794c", chance) * (1 + 0.4 * _grain())[..., None]
    return _lit(_blend("#54363a", wood, bulge**1.5), bulge * 3)


def riveted_sheets() -> Image.Image:
    upright, level, chance = _blocks(4, 2)
    face = _ramp(upright, 0.06) * _ramp(level, 0.06)
    rivets = _ramp(0.1 - np.hypot(np.abs(_X % (2 / 3) - 1 / 3), level - 0.24), 0.08)
    metal = _blend("#56858c", "#6c9a9b", chance) * (1 + 0.06 * _grain())[..., None]
    return _lit(
        _blend(_blend("#35505e", metal, face), "#9bbdb9", rivets * 0.6), face * 0.4 + rivets * 0.7
    )


def wallpaper() -> Image.Image:
    from_middle = np.abs(_X % 2 - 1)
    paper = _blend("#f2b5b8", "#f9dcc8", _ramp(0.55 - from_middle, 0.02))
    paper = _blend(paper, "#fdf0d9", _ramp(0.035 - np.abs(from_middle - 0.68), 0.02))
    down = np.abs((_Y + np.floor(_X / 2) % 2) % 2 - 1)
    twinkle = _ramp(0.42 - from_middle**0.65 - down**0.65, 0.05)
    return _lit(_blend(paper, "#eba982", twinkle), np.zeros_like(_X))


def glazed_tiles() -> Image.Image:
    upright, level, chance = _blocks(4 / 3, 2 / 3)
    face = _ramp(upright - 0.01, 0.04) * _ramp(level - 0.01, 0.04)
    glaze = _blend("#4f8f70", "#62a07c", chance)
    return _lit(_blend("#a9c2a0", glaze, face), _ramp(np.minimum(upright, level), 0.16) * 0.8)


def star_chart() -> Image.Image:
    upright, level, chance = _blocks(4, 4, 0)
    face = _ramp(upright, 0.05) * _ramp(level, 0.05)
    paint = _blend("#252a58", _blend("#353d7a", "#3b4384", chance), face)
    random = np.random.default_rng(4)
    for x, y, size in random.uniform((0, 0, 0.025), (8, 8, 0.07), (46, 3)):
        distance = np.hypot((_X - x + 4) % 8 - 4, (_Y - y + 4) % 8 - 4)
        paint = _blend(paint, "#f0dca0", _ramp(size - distance, 0.025) * 0.8)
    return _lit(paint, face * 0.4)


WALLS: dict[str, Callable[[], Image.Image]] = {
    "boathouse": clapboards,
    "potting_room": bricks,
    "cabin": logs,
    "tin_shop": riveted_sheets,
    "toy_shop": wallpaper,
    "station": glazed_tiles,
    "observatory": star_chart,
}
