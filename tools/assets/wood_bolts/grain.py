"""A tile of flat-sawn timber, with its fibres along x."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_SIZE = 1024
_RINGS = 46

_Field = NDArray[np.float64]


def timber() -> tuple[Image.Image, Image.Image]:
    """How pale the wood is at each point, and its normal map."""
    random = np.random.default_rng(11)

    def noise(along: float, across: float) -> _Field:
        """Seamless noise of unit spread, with features of about these sizes in pixels."""
        x, y = np.meshgrid(np.fft.fftfreq(_SIZE), np.fft.fftfreq(_SIZE))
        blur = np.exp(-((x * along) ** 2) - (y * across) ** 2)
        field = np.fft.ifft2(np.fft.fft2(random.standard_normal((_SIZE, _SIZE))) * blur).real
        return np.asarray((field - field.mean()) / field.std())

    # Where the trunk's slow wander cancels the steady count of years, rings close into arches.
    years = np.arange(_SIZE)[:, None] * _RINGS / _SIZE
    years = years + 2.3 * noise(950, 240) + 0.22 * noise(330, 60) + 0.045 * noise(46, 3.5)
    season = years % 1
    latewood = season**2.6 * np.clip((1 - season) / 0.16, 0, 1) / 0.64
    latewood *= np.clip(0.72 + 0.24 * noise(520, 46), 0.15, 1.2)
    fibres = 0.7 * noise(120, 3) + 0.5 * noise(34, 2.2)
    pores = np.clip(noise(30, 2.6) - 1.55 + 0.7 * latewood, 0, 1)
    shade = 0.74 - 0.42 * latewood + 0.045 * fibres - 0.2 * pores + 0.06 * noise(800, 70)
    height = -0.9 * latewood + 0.13 * fibres - 0.55 * pores
    return _image(shade), _image(0.5 + 0.5 * _normals(height))


def _normals(height: _Field) -> _Field:
    """In Godot's convention: red points right and green up."""
    left = np.roll(height, 1, axis=1) - np.roll(height, -1, axis=1)
    up = np.roll(height, -1, axis=0) - np.roll(height, 1, axis=0)
    normals = np.dstack([left, up, np.full_like(height, 1.4)])
    return np.asarray(normals / np.linalg.norm(normals, axis=2, keepdims=True))


def _image(values: _Field) -> Image.Image:
    return Image.fromarray((np.clip(values, 0, 1) * 255).round().astype(np.uint8))
