"""The trophy of a Wood Bolts level: its planks and screws on a little easel."""

import numpy as np

from scripts.rules.wood_bolts.level import Level, Plank
from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.parts import decal

_LAYER = 0.09
_LEAN = 10


def trophy(level: Level) -> Mesh:
    width = level.columns + 0.6
    height = level.rows + 0.6
    frame = kit.prism(kit.rectangle(width + 0.7, height + 0.7, 0.6, 1), 0.5, "bark", 0)
    board = frame.rotate(x=90).move(z=-0.3) + decal(kit.rectangle(width, height), "wood")
    front = _LAYER * (max(plank.layer for plank in level.planks) + 2)
    head = kit.polygon(4, 0.34)
    screws = [decal(head, "butter", (*level.holes[hole], front)) for hole in level.screws]
    picture = kit.merge([*map(_plank, level.planks), *screws])
    board += picture.move((1 - level.columns) / 2, (1 - level.rows) / 2)
    ledge = kit.prism(kit.rectangle(width + 1.4, 3.4), 0.7, "bark", 0).move(z=-0.7)
    return board.move(y=height / 2 + 0.6).rotate(x=-_LEAN) + ledge


def _plank(plank: Plank) -> Mesh:
    """Planks lie flat at this size. Those further back are darker, which keeps them apart."""
    rim = kit.circle(0.4, 10) if plank.is_marble else plank.shape.outline
    outline = np.add(rim, plank.shape.centre)
    paint = kit.mix(
        "slate" if plank.iron else plank.color, "ink", max(0.0, 0.1 - 0.05 * plank.layer)
    )
    return decal(outline, paint, (0, 0, _LAYER * (plank.layer + 1)))
