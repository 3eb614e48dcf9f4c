"""Describes a surprise's movement as keys, and writes it into the piece's scene."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tools.assets.kit import Mesh, Node
from tools.assets.purr_clean.prefab import write_solid

Keys: TypeAlias = Mapping[float, float | Sequence[float]]
"""Values by their time in seconds. Rotations are in degrees, and one number scales every axis."""

HIDDEN = 0.01
"""The scale of a part that has yet to appear. The engine cannot invert a scale of zero."""
POP_SECONDS = 0.4
"""When every surprise bursts out, after it has crouched. Its sound is timed to this."""

_EASE_IN_AND_OUT = "-2"
_STILL = (0, 0, 0)
# Until it is found, a surprise fidgets now and then to draw the eye.
_IDLE: dict[str, Keys] = {
    "Model:rotation": {
        0: _STILL,
        2.2: _STILL,
        2.3: (0, 0, 3),
        2.42: (0, 0, -3),
        2.54: (0, 0, 2),
        2.7: _STILL,
    }
}
_CROUCH: dict[str, Keys] = {
    "Model:rotation": {0: _STILL},
    "Model:scale": {
        0: 1,
        POP_SECONDS - 0.06: (1.12, 0.82, 1.12),
        POP_SECONDS + 0.08: (0.93, 1.14, 0.93),
        0.75: 1,
    },
}
_LIBRARY = """
[sub_resource type="AnimationLibrary" id="library"]
_data = {
&"idle": SubResource("idle"),
&"surprise": SubResource("surprise")
}
"""
_PLAYER = """
[node name="Animations" type="AnimationPlayer" parent="."]
callback_mode_process = 0
libraries/ = SubResource("library")
autoplay = &"idle"
"""


@dataclass(frozen=True)
class Surprise:
    """`tracks` are named as in "Lid:rotation". The parts stay where their last keys leave them."""

    body: Mesh
    parts: Sequence[Node]
    tracks: Mapping[str, Keys]


def grow(start: float = POP_SECONDS) -> Keys:
    """Scale keys for a part that springs out of nothing."""
    return {0: HIDDEN, start: HIDDEN, start + 0.2: 1.2, start + 0.36: 0.93, start + 0.5: 1}


def swing_open(degrees: float) -> Keys:
    """Rotation keys for a lid that is hinged at the back."""
    return {
        0: _STILL,
        POP_SECONDS - 0.05: _STILL,
        0.55: (-degrees - 15, 0, 0),
        0.8: (-degrees, 0, 0),
    }


def sway(degrees: float, start: float = 0.6, end: float = 2.4) -> Keys:
    """Rotation keys for rocking from side to side, less each time."""
    swings = 6
    step = (end - start) / (swings + 1)
    keys = {
        start + step * (n + 1): (0, 0, degrees * (-1) ** n * (1 - n / swings))
        for n in range(swings)
    }
    return {0: _STILL, start: _STILL, **keys, end: _STILL}


def write_surprise(name: str, surprise: Surprise) -> None:
    tracks = _CROUCH | {f"Model/{path}": keys for path, keys in surprise.tracks.items()}
    resources = _animation("idle", _IDLE, loops=True) + _animation("surprise", tracks) + _LIBRARY
    write_solid(name, surprise.body, surprise.parts, resources, _PLAYER)


def _animation(name: str, tracks: Mapping[str, Keys], loops: bool = False) -> str:
    lines = ["", f'[sub_resource type="Animation" id="{name}"]']
    lines.append(f"length = {max(max(keys) for keys in tracks.values()):g}")
    if loops:
        lines.append("loop_mode = 1")
    for index, (path, keys) in enumerate(tracks.items()):
        times = sorted(keys)
        values = (_vector(keys[time], path.endswith(":rotation")) for time in times)
        lines += [
            f'tracks/{index}/type = "value"',
            f'tracks/{index}/path = NodePath("{path}")',
            f"tracks/{index}/keys = {{",
            f'"times": PackedFloat32Array({", ".join(f"{time:.3g}" for time in times)}),',
            f'"transitions": PackedFloat32Array({", ".join([_EASE_IN_AND_OUT] * len(times))}),',
            '"update": 0,',
            f'"values": [{", ".join(values)}]',
            "}",
        ]
    return "\n".join(lines) + "\n"


def _vector(value: float | Sequence[float], in_degrees: bool) -> str:
    axes = value if isinstance(value, Sequence) else (value,) * 3
    numbers = (math.radians(axis) if in_degrees else axis for axis in axes)
    return f"Vector3({', '.join(f'{number:.4g}' for number in numbers)})"
