"""The total weight beside each load of a figure's arms, so that nobody has to add it up."""

from itertools import product

from godot import Label3D, PackedScene, Vector3

from scripts.rules.unbolt.figure import Pose
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.play import State, bolts_left
from scripts.unbolt.figure_seats import seen_from_front
from scripts.unbolt.figures.figure_view import FigureView
from scripts.unbolt.piece import Motion

_GAP = 0.5
"""From the middle of a cap to the middle of a total that does not touch it."""
_WIDEST = 1.95


class Tallies:
    def __init__(self, level: Level, view: FigureView, scene: PackedScene) -> None:
        """It tries the figure in each pose to find free room, so the caller must set one after."""
        assert level.figure is not None
        self._level = level
        self.labels: dict[int, Label3D] = {}
        """By the bolts of their loads."""
        seats = [view.seat(seat.name) for seat in level.figure.seats]
        sides = [side for arm in level.mechanism.arms for side in arm]
        names = [arm.name for arm in level.figure.arms]
        if not names:
            return
        poses = []
        for tilts in product((0, -1, 1), repeat=len(names)):
            view.show_pose(Pose((), dict(zip(names, tilts, strict=True))), Motion.SNAP)
            poses.append([seen_from_front(view.to_local(seat.global_position)) for seat in seats])
        for side in sides:
            # A load that is itself an arm shows the totals of its two sides instead.
            if not any(other != side and other & side == other for other in sides):
                bolts = list(bolts_in(side))
                offset = _clearest_offset(bolts, poses)
                self.labels[side] = label = scene.instantiate()
                seats[bolts[0]].add_child(label)
                label.position = Vector3(offset.real, offset.imag, 0)

    def show_state(self, state: State) -> None:
        left = bolts_left(self._level, state)
        for side, label in self.labels.items():
            label.visible = bool(side & left)
            label.text = str(self._level.mechanism.weight(side & left))


def _clearest_offset(bolts: list[int], poses: list[list[complex]]) -> complex:
    """From the load's first bolt to a place under, over or beside it that no bolt passes."""
    spots = [poses[0][bolt] - poses[0][bolts[0]] for bolt in bolts]
    xs = [spot.real for spot in spots]
    ys = [spot.imag for spot in spots]
    x = (min(xs) + max(xs)) / 2
    y = (min(ys) + max(ys)) / 2
    offsets = [
        complex(x, min(ys) - _GAP),
        complex(x, max(ys) + _GAP),
        complex(min(xs) - _GAP, y),
        complex(max(xs) + _GAP, y),
    ]

    def room(offset: complex) -> float:
        if abs((poses[0][bolts[0]] + offset).real) > _WIDEST:
            return 0.0
        gaps = (abs(pose[bolts[0]] + offset - seat) for pose in poses for seat in pose)
        return min(0.9 * _GAP, *gaps)

    return max(offsets, key=room)
