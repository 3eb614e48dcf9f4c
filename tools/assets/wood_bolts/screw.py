"""A Phillips screw. Its head faces +Z, and the underside of the head lies at the origin."""

import numpy as np

from tools.assets.kit import Mesh, cone, cut, hull, lathe, rounded_box

_HEAD_RADIUS = 0.29
_THREADS = 6
_PITCH = 0.095
_METAL = "steel"


def screw() -> Mesh:
    return (cut(_head(), *_recess()) + _shank()).rotate(x=90)


def as_obj(mesh: Mesh) -> str:
    """Godot imports this format as a bare mesh, which is what a MultiMesh takes."""
    corners = np.concatenate([mesh.points.round(4), mesh.normals.round(3)], axis=2) + 0.0
    vertices, index = np.unique(corners.reshape(-1, 6), axis=0, return_inverse=True)
    lines = [f"v {x:g} {y:g} {z:g}" for x, y, z in vertices[:, :3]]
    lines += [f"vn {x:g} {y:g} {z:g}" for x, y, z in vertices[:, 3:]]
    lines += [f"f {a}//{a} {b}//{b} {c}//{c}" for a, b, c in index.reshape(-1, 3) + 1]
    return "\n".join(lines) + "\n"


def _head() -> Mesh:
    rim = [(0, 0), (0.97, 0), (1, 0.02), (0.985, 0.045), (0.93, 0.066), (0.85, 0.07)]
    dome = [(0.83, 0.095), (0.76, 0.128), (0.62, 0.156), (0.36, 0.18), (0, 0.19)]
    return lathe([(share * _HEAD_RADIUS, y) for share, y in rim + dome], _METAL, segments=28)


def _recess() -> list[Mesh]:
    mouth = rounded_box((0.37, 0.02, 0.092), _METAL, 0.005, steps=1).move(y=0.2)
    floor = rounded_box((0.2, 0.02, 0.036), _METAL, 0.005, steps=1).move(y=0.05)
    slot = hull(mouth + floor)
    return [slot, slot.rotate(y=90), cone(0.02, 0.105, 0.18, _METAL, segments=4).move(y=0.12)]


def _shank() -> Mesh:
    profile = [(0.0, -_PITCH * (_THREADS + 1))]
    for turn in range(_THREADS, 0, -1):
        taper = min(1.0, 0.6 + 0.2 * (_THREADS - turn))
        profile += [(0.105 * taper, -_PITCH * (turn + 0.3)), (0.16 * taper, -_PITCH * (turn - 0.2))]
    profile += [(0.115, -0.03), (0.13, 0.01)]
    # Slanted ridges wobble as the screw turns, which reads as a helix at a fraction of the faces.
    slanted = lathe(profile, _METAL, segments=12, crease=40)
    return slanted.warp(lambda p: p + np.outer(0.16 * p[:, 0] * (p[:, 1] < -0.04), (0, 1, 0)))
