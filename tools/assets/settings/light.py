"""Paints a setting's light onto its meshes.

The engine's lights stay nearly white, so that bolts and planks keep their colours at any hour.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tools.assets.kit import Mesh, rgb
from tools.assets.kit.mesh import unit
from tools.assets.kit.palette import Color
from tools.assets.parts import At

_HAZE_FROM = 9.0
_HAZE_OVER = 50.0


@dataclass(frozen=True)
class Lamp:
    at: At
    reach: float
    color: Color = "#b98a30"


@dataclass(frozen=True)
class Light:
    tint: Color = "#ffffff"
    haze: Color | None = None
    lamps: Sequence[Lamp] = ()

    def fall_on(self, mesh: Mesh) -> Mesh:
        """Unlit faces give their own light, and are left as they are."""
        light = np.broadcast_to(np.array(rgb(self.tint)), mesh.colors.shape)
        for lamp in self.lamps:
            distance = np.linalg.norm(mesh.points - np.array(lamp.at), axis=2, keepdims=True)
            light = light + np.array(rgb(lamp.color)) * np.exp(-2 * (distance / lamp.reach) ** 2)
        lit = replace(mesh, colors=mesh.colors * np.minimum(light, 1))
        if self.haze is not None:
            lit = lit.shade(self.haze, lambda x, y, z: (-z - _HAZE_FROM) / _HAZE_OVER)
        glows = (mesh.finishes == "unlit")[:, None, None]
        return replace(mesh, colors=np.where(glows, mesh.colors, lit.colors))


def seen_from(mesh: Mesh, *eyes: At) -> Mesh:
    """Without the faces that turn their back on every eye. That nearly halves a file."""
    corners = mesh.points
    facing = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    looks = [(facing * unit(np.array(eye) - corners[:, 0])).sum(axis=1) for eye in eyes]
    kept = np.max(looks, axis=0) > 0
    return Mesh(corners[kept], mesh.normals[kept], mesh.colors[kept], mesh.finishes[kept])
