"""Writes the motions as an AnimationLibrary for the bones of `rig`."""

from collections.abc import Sequence

import numpy as np

from tools.assets.home.cats.motions import MOTIONS, Stance, Triple

Channels = dict[tuple[str, str], Triple]
"""A value for each bone and kind of track."""

_HIDDEN = 0.001


def channels(stance: Stance) -> Channels:
    def shown(is_shown: bool) -> Triple:
        return (1, 1, 1) if is_shown else (_HIDDEN, _HIDDEN, _HIDDEN)

    girth = stance.stretch**-0.5
    left_hind, right_hind = stance.hind or (0, 0)
    return {
        ("Root", "position"): stance.shift,
        ("Root", "rotation"): stance.turn,
        ("Root", "scale"): (girth, stance.stretch, girth),
        ("Trunk", "rotation"): (stance.lean, 0, 0),
        ("Neck", "rotation"): (-stance.lean, 0, 0),
        ("Head", "rotation"): stance.head,
        ("Eyes", "scale"): shown(not stance.eyes_shut),
        ("ShutEyes", "scale"): shown(stance.eyes_shut),
        ("LeftEar", "rotation"): (0, 0, stance.ears),
        ("RightEar", "rotation"): (0, 0, -stance.ears),
        ("Tail", "rotation"): stance.tail,
        ("Haunches", "scale"): shown(stance.hind is None),
        ("LeftPaw", "rotation"): stance.left,
        ("RightPaw", "rotation"): stance.right,
        ("LeftHind", "rotation"): (left_hind, 0, 0),
        ("RightHind", "rotation"): (right_hind, 0, 0),
        ("LeftHind", "scale"): shown(stance.hind is not None),
        ("RightHind", "scale"): shown(stance.hind is not None),
    }


def library() -> str:
    animations = "".join(_animation(pose, keys) for pose, keys in MOTIONS.items())
    entries = ",\n".join(f'&"{pose}": SubResource("{pose}")' for pose in sorted(MOTIONS))
    header = '[gd_resource type="AnimationLibrary" format=3]'
    return f"{header}\n\n{animations}[resource]\n_data = {{\n{entries}\n}}\n"


def _quaternion(angles: Triple) -> tuple[float, ...]:
    """It turns as the kit does: around X, then Y, then Z."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians(angles) / 2), np.sin(np.radians(angles) / 2)
    return (
        sx * cy * cz - cx * sy * sz,
        cx * sy * cz + sx * cy * sz,
        cx * cy * sz - sx * sy * cz,
        cx * cy * cz + sx * sy * sz,
    )


def _animation(name: str, stances: Sequence[tuple[float, Stance]]) -> str:
    frames = [(time, channels(stance)) for time, stance in stances]
    lines = [
        f'[sub_resource type="Animation" id="{name}"]',
        f"length = {frames[-1][0]:.2f}",
        "loop_mode = 1",
    ]
    for index, track in enumerate(frames[0][1]):
        bone, kind = track
        changes = len({values[track] for _, values in frames}) > 1
        numbers: list[float] = []
        for time, values in frames if changes else frames[:1]:
            numbers += [
                time,
                -1.6,
                *(_quaternion(values[track]) if kind == "rotation" else values[track]),
            ]
        keys = ", ".join(f"{round(number, 5) + 0.0:g}" for number in numbers)
        lines += [
            f'tracks/{index}/type = "{kind}_3d"',
            f'tracks/{index}/path = NodePath("Model/Skeleton3D:{bone}")',
            f"tracks/{index}/keys = PackedFloat32Array({keys})",
        ]
    return "\n".join(lines) + "\n\n"
