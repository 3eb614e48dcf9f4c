"""Draws a model's small picture without the engine."""

from pathlib import Path

import numpy as np
from PIL import Image

from tools.assets.figures.raster import fragments
from tools.assets.kit import Mesh
from tools.assets.kit.mesh import rotation_matrix, unit

PICTURES = Path(__file__).resolve().parents[3] / "assets" / "pictures"

_SUN = unit(np.array([-0.4, 0.7, 0.6]))
_SHADE = np.array([0.78, 0.73, 0.8])
_OVERSAMPLING = 3
_MARGIN = 0.04
# The engine fills in the other options. Without these it would store each picture losslessly.
_IMPORT = """[remap]

importer="texture"

[params]

compress/mode=1
compress/lossy_quality=0.85
mipmaps/generate=true
"""


def draw(mesh: Mesh, size: int, pitch: float, yaw: float) -> Image.Image:
    """A square picture that the model fills, seen from this far above and to the right."""
    view = rotation_matrix(-pitch, yaw, 0)
    points = mesh.points @ view
    sunlight = (mesh.normals @ view @ _SUN).clip(0, 1)[..., None]
    colors = mesh.colors * (_SHADE + (1.1 - _SHADE) * sunlight)
    front = np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])[:, 2] > 0
    points, colors = points[front], colors[front]

    side = size * _OVERSAMPLING
    low, high = points[..., :2].min(axis=(0, 1)), points[..., :2].max(axis=(0, 1))
    zoom = side * (1 - 2 * _MARGIN) / (high - low).max()
    covered = fragments((points[..., :2] - (low + high) / 2) * (zoom, -zoom) + side / 2, side, side)
    far_first = np.argsort(covered.blend(points[..., 2]), kind="stable")
    pixels = np.zeros((side, side, 4))
    pixels[covered.y, covered.x, 3] = 1
    pixels[covered.y[far_first], covered.x[far_first], :3] = covered.blend(colors)[far_first]
    large = Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))
    return large.resize((size, size), Image.Resampling.LANCZOS)


def save(picture: Image.Image, name: str) -> None:
    path = PICTURES / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=88)
    if not (options := path.with_suffix(".webp.import")).exists():
        options.write_text(_IMPORT, "utf-8")
