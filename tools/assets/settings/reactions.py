"""The watching cat's animations, as lists of poses. They are written as an AnimationLibrary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

Turn = tuple[float, float, float]


@dataclass(frozen=True)
class Pose:
    head: Turn = (0, 0, 0)
    paw: Turn = (0, 0, 0)
    tail: float = 0.3
    ears: float = 0.0  # Above 0 they prick up, and below it they flatten.
    stretch: float = 1.0
    lift: float = 0.0
    eyes_shut: bool = False


@dataclass(frozen=True)
class Reaction:
    """Poses and their times. With reduced motion, the cat holds what it has after 0.2 seconds."""

    poses: Sequence[tuple[float, Pose]]
    loops: bool = False


_REST = Pose()
_IN = Pose(stretch=1.035, tail=0.6)
_LOW = Pose(head=(0, 0, 0.3), paw=(-1.9, 0, -0.5), ears=-0.5, stretch=0.93, tail=-0.3)
_ASLEEP = Pose(head=(0.26, 0, -0.2), ears=-0.3, stretch=0.86, tail=-0.5, eyes_shut=True)
_PAW_UP = Pose(head=(-0.1, 0, -0.1), paw=(-1.9, 0, 0.9), ears=0.25, stretch=1.08, tail=0.7)
_NO = Pose(head=(0.1, 0.4, 0), ears=-0.8, stretch=0.88, tail=-0.3, eyes_shut=True)
_LEAP = Pose(
    head=(-0.25, 0, 0.2),
    paw=(-2.3, 0, 0.6),
    ears=0.2,
    stretch=1.12,
    lift=0.25,
    tail=0.8,
    eyes_shut=True,
)
_LANDED = Pose(paw=(-1.3, 0, 0.4), stretch=0.9, tail=-0.1, eyes_shut=True)

REACTIONS = {
    "watch": Reaction(
        [
            (0, _REST),
            (0.2, _REST),
            (1.4, _IN),
            (2.6, Pose(tail=0)),
            (2.7, Pose(tail=0, eyes_shut=True)),
            (2.84, Pose(tail=0)),
            (4, _IN),
            (4.1, replace(_IN, ears=-0.3)),
            (4.25, _IN),
            (5.4, _REST),
        ],
        loops=True,
    ),
    "move": Reaction(
        [
            (0, _REST),
            (0.14, Pose(head=(0.2, 0, 0), paw=(-0.9, 0, 0), ears=0.25, tail=0.8)),
            (0.5, _REST),
        ]
    ),
    "fall": Reaction(
        [
            (0, Pose(stretch=0.88)),
            (
                0.18,
                Pose(
                    head=(-0.2, 0, 0),
                    paw=(-1.2, 0, 0.3),
                    ears=0.3,
                    stretch=1.16,
                    lift=0.22,
                    tail=-0.2,
                ),
            ),
            (0.42, Pose(head=(0.3, 0, 0), stretch=0.9)),
            (0.7, Pose(head=(0.3, 0, 0), ears=0.2)),
            (1.1, _REST),
        ],
    ),
    "refusal": Reaction(
        [
            (0, _REST),
            (0.1, _NO),
            (0.28, replace(_NO, head=(0.1, -0.4, 0))),
            (0.46, _NO),
            (0.9, _REST),
        ],
    ),
    "undo": Reaction(
        [
            (0, _REST),
            (0.22, Pose(head=(0, 0, -0.45), ears=0.15, tail=-0.2)),
            (0.7, Pose(head=(0, 0, -0.4), tail=0.7)),
            (1, _REST),
        ],
    ),
    "hint": Reaction(
        [
            (0, _REST),
            (0.2, _PAW_UP),
            (0.5, replace(_PAW_UP, paw=(-1.4, 0, 0.9))),
            (0.8, _PAW_UP),
            (1.5, _PAW_UP),
            (1.9, _REST),
        ],
    ),
    "stuck": Reaction(
        [
            (0, _LOW),
            (0.4, replace(_LOW, paw=(-2.2, 0, -0.5))),
            (0.8, _LOW),
            (1.8, replace(_LOW, head=(0, 0, -0.2))),
            (2.8, _LOW),
        ],
        loops=True,
    ),
    "doze": Reaction(
        [(0, _ASLEEP), (2, replace(_ASLEEP, head=(0.18, 0, -0.2), stretch=0.91)), (4, _ASLEEP)],
        loops=True,
    ),
    "won": Reaction(
        [
            (0, _LANDED),
            (0.3, _LEAP),
            (0.6, _LANDED),
            (0.9, replace(_LEAP, head=(-0.25, 0, -0.2))),
            (1.2, _LANDED),
        ],
        loops=True,
    ),
}


def library() -> str:
    animations = "".join(_animation(name, reaction) for name, reaction in REACTIONS.items())
    entries = ",\n".join(f'&"{name}": SubResource("{name}")' for name in sorted(REACTIONS))
    header = '[gd_resource type="AnimationLibrary" format=3]'
    return f"{header}\n\n{animations}[resource]\n_data = {{\n{entries}\n}}\n"


def _vector(x: float, y: float, z: float) -> str:
    return f"Vector3({x + 0.0:.3g}, {y + 0.0:.3g}, {z + 0.0:.3g})"


def _values(pose: Pose) -> dict[str, str]:
    girth = pose.stretch**-0.5
    return {
        "Model/Body:scale": _vector(girth, pose.stretch, girth),
        "Model/Body:position": _vector(0, pose.lift, 0),
        "Model/Body/Head:rotation": _vector(*pose.head),
        "Model/Body/Paw:rotation": _vector(*pose.paw),
        "Model/Body/Tail:rotation": _vector(0, 0, pose.tail),
        "Model/Body/Head/LeftEar:rotation": _vector(0, 0, pose.ears),
        "Model/Body/Head/RightEar:rotation": _vector(0, 0, -pose.ears),
        "Model/Body/Head/Eyes:visible": str(not pose.eyes_shut).lower(),
        "Model/Body/Head/ShutEyes:visible": str(pose.eyes_shut).lower(),
    }


def _animation(name: str, reaction: Reaction) -> str:
    frames = [(time, _values(pose)) for time, pose in reaction.poses]
    lines = [
        f'[sub_resource type="Animation" id="{name}"]',
        f"length = {frames[-1][0]:.2f}",
        f"loop_mode = {int(reaction.loops)}",
    ]
    for index, path in enumerate(frames[0][1]):
        changes = len({values[path] for _, values in frames}) > 1
        keys = [(time, values[path]) for time, values in (frames if changes else frames[:1])]
        is_switch = path.endswith(":visible")
        lines += [
            f'tracks/{index}/type = "value"',
            f'tracks/{index}/path = NodePath("{path}")',
            f"tracks/{index}/interp = {int(not is_switch)}",
            f"tracks/{index}/keys = {{",
            f'"times": PackedFloat32Array({", ".join(str(time) for time, _ in keys)}),',
            f'"transitions": PackedFloat32Array({", ".join("-2" for _ in keys)}),',
            '"update": 0,',
            f'"values": [{", ".join(value for _, value in keys)}]',
            "}",
        ]
    return "\n".join(lines) + "\n\n"
