"""Where a figure's bolts are just now, in the coordinates of the contraption."""

import math

from godot import Node3D, Transform3D, Vector3

DIRECTIONS = {"cursor_left": -1, "cursor_right": 1, "cursor_down": -1j, "cursor_up": 1j}
"""Where each action steers among the places that are seen from the front."""

_DEPTH_AS_HEIGHT = 0.5
"""The camera looks down, so what is nearer to it is seen lower."""


def seen_from_front(point: Vector3) -> complex:
    """Up is the imaginary axis."""
    return complex(point.x, point.y - point.z * _DEPTH_AS_HEIGHT)


def front_place(contraption: Node3D, bolt: Node3D) -> complex:
    return seen_from_front(_seat(contraption, bolt).origin)


def facing_angle(contraption: Node3D, bolt: Node3D) -> float:
    """The side from which the bolt is best seen. One that points upward is seen from the front."""
    way_out = _seat(contraption, bolt).basis.z
    return math.atan2(way_out.x, way_out.z + max(way_out.y, 0.0))


def _seat(contraption: Node3D, bolt: Node3D) -> Transform3D:
    seat: Node3D = bolt.get_parent()
    return contraption.global_transform.affine_inverse() * seat.global_transform
