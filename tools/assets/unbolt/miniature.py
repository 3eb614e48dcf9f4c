"""The first contraption as one still mesh, for the hub."""

from dataclasses import replace

import numpy as np

from scripts.rules.unbolt.level import Level
from scripts.unbolt import measures
from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.unbolt import bench, hardware, plates, toppers


def miniature(level: Level) -> Mesh:
    top = toppers.topper(level.topper).move(y=measures.spindle_top(len(level.plates)))
    parts = [bench.turntable(), bench.spindle().move(y=measures.SPINDLE_FOOT), top]
    for index, plate in enumerate(level.plates):
        wood, bolts = plates.plate(plate.shape).scale(plate.radius, 1, plate.radius), []
        for column, color in enumerate(plate.bolts):
            if color:
                reach = plate.radius + measures.BOLT_REACH
                turn = measures.column_degrees(column, level.columns)
                wood += hardware.boss().move(z=reach).rotate(y=turn)
                bolts.append(hardware.bolt(color).move(z=reach).rotate(y=turn))
        wood = replace(wood, colors=wood.colors * np.array(plates.PAINTS[plate.paint]))
        parts.append(kit.merge([wood, *bolts]).move(y=measures.plate_y(index)))
    return kit.merge(parts).finish("satin").grounded()
