"""Where a figure's bolts are just now, in the coordinates of the contraption."""

import math

from godot import Node3D, Transform3D

DEPTH_AS_HEIGHT = 0.5
"""The camera looks down, so what is nearer to it is seen lower."""


def front_place(contraption: Node3D, bolt: Node3D) -> complex:
    """Where the bolt is seen from the front, with up as the imaginary axis."""
    origin = _seat(contraption, bolt).origin
    return complex(origin.x, origin.y - origin.z * DEPTH_AS_HEIGHT)


def facing_angle(contraption: Node3D, bolt: Node3D) -> float:
    """The side from which the bolt is best seen. One that points upward is seen from the front."""
    way_out = _seat(contraption, bolt).basis.z
    return math.atan2(way_out.x, way_out.z + max(way_out.y, 0.0))


def _seat(contraption: Node3D, bolt: Node3D) -> Transform3D:
    seat: Node3D = bolt.get_parent()
    return contraption.global_transform.affine_inverse() * seat.global_transform
