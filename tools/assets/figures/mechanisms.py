"""Arms with their guards, and rings with their hoods. Each adds itself to a design's frame."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from scripts.unbolt.figures.measures import CAP_HEIGHT
from tools.assets import kit
from tools.assets.figures.design import Aim, Design, Ring
from tools.assets.figures.guards import cloud
from tools.assets.figures.joints import Joint, Shift
from tools.assets.figures.paints import HONEY, LINEN, darker
from tools.assets.figures.props import arc, coin, rod
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import At, ball, cord, plaque

_SEAT_GAP = 0.66
"""Neighbours on a ring are this far apart, which leaves room when they are seen from above."""
_SINK = 0.32
"""A rope's heavy end sinks less than its light end rises, which saves height."""


class Arm(NamedTuple):
    left: Joint
    right: Joint
    beam: Joint | None = None


def beam(name: str, pivot: At, reach: float, degrees: float, parent: Joint | None = None) -> Arm:
    """A lever with a hook at each end. What hangs from a hook stays upright."""
    x, y, z = pivot
    lever = Joint(pivot, parent, name, (Shift(roll=degrees), Shift(roll=-degrees)))
    left, right = (
        Joint((x + side * reach, y, z), lever, name, lever.tipped[::-1], side, sways=True)
        for side in (-1, 1)
    )
    return Arm(left, right, lever)


def bar(design: Design, arm: Arm, color: Color, radius: float = 0.06) -> None:
    """The plain rod of a beam, with a knob at each end and one in the middle."""
    assert arm.beam is not None
    knobs = [ball(radius * 1.8, HONEY, joint.pivot) for joint in (arm.left, arm.right, arm.beam)]
    design.fix(rod(arm.left.pivot, arm.right.pivot, radius, color) + kit.merge(knobs), arm.beam)


def string(hook: Joint, bottom: float, color: Color = LINEN) -> Mesh:
    x, _, z = hook.pivot
    return rod(hook.pivot, (x, bottom, z), 0.025, color)


def pulley(design: Design, name: str, hooks: Sequence[At], top: float, rise: float) -> Arm:
    """Two loads on one rope, which hangs down to each hook from the height `top`."""
    sides = []
    for side, (x, y, z) in zip((-1, 1), hooks, strict=True):
        lifts = (rise, -_SINK)[::side]
        first, second = (Shift(stretch=1 - lift / (top - y)) for lift in lifts)
        rope = rod((x, y, z), (x, top, z), 0.03, "wood_pale")
        design.fix(rope, Joint((x, top, z), None, name, (first, second)))
        tipped = Shift(lifts[0]), Shift(lifts[1])
        sides.append(Joint((x, y, z), None, name, tipped, side, sways=True))
    return Arm(*sides)


def sheave(design: Design, arm: Arm, mesh: Mesh, at: At) -> None:
    """A wheel that turns as the pulley's rope runs over it."""
    design.fix(mesh.move(*at), Joint(at, None, arm.left.arm, (Shift(roll=70), Shift(roll=-70))))


def guard(design: Design, hook: Joint, mesh: Mesh, drop: float = 0.0, drift: float = 0.0) -> None:
    """What a load rises behind. To meet the load, it unrolls by `drop` and sinks by `drift`.

    One that drifts is a cloud, which nothing holds up.
    """
    low, high = mesh.bounds
    carrier = hook.parent.parent if hook.parent else None
    if drop or drift:
        lowered = Shift(lift=-drift, stretch=1 + drop / (high[1] - low[1]))
        tipped = (lowered, Shift()) if hook.side > 0 else (Shift(), lowered)
        carrier = Joint((0, high[1], 0), carrier, hook.arm, tipped)
    design.fix(mesh, carrier, hides=hook).airborne = bool(drift)


def hang_mobile(design: Design, flip: int, color: Color, puff: Color) -> tuple[Joint, Joint, Joint]:
    """A long arm with a short one at its right end, or at its left if `flip` is -1.

    Returns the hook of the big load, and those of the inner and the outer small one.
    """
    x = -0.28 * flip
    stand = [(x, 0.25, -0.75), (x, 2.8, -0.8), (x, 3.8, -0.55), (x, 3.88, -0.1), (x, 3.58, 0)]
    design.fix(cord(stand, (0.11, 0.05), color))
    long_arm = beam("long_arm", (x, 3.58, 0), 1.0, 18)
    bar(design, long_arm, color)
    big, hanger = (long_arm.left, long_arm.right)[::flip]
    design.fix(string(big, 1.8), big)
    design.fix(string(hanger, 2.5), hanger)
    short_arm = beam("short_arm", (0.72 * flip, 2.5, 0), 0.64, 26, hanger)
    bar(design, short_arm, color, 0.05)
    inner, outer = (short_arm.left, short_arm.right)[::flip]
    for hook in (inner, outer):
        design.fix(string(hook, 1.3), hook)
        small = cloud(1.1, 0.48, puff, 0.1).move(hook.pivot[0] * 0.95, 1.92, 0.48)
        guard(design, hook, small, 0.16, 0.42)
    guard(design, big, cloud(1.35, 0.75, puff).move(-1.22 * flip, 2.6, 0.56), 0.7, 0.6)
    guard(design, hanger, cloud(2.15, 0.62, puff).move(0.68 * flip, 3.0, 0.8), 0.55, 1.25)
    return big, inner, outer


class Dial:
    """A ring that faces front and turns clockwise. Station 0 is `start` degrees from the top."""

    def __init__(
        self,
        design: Design,
        name: str,
        at: At,
        stations: str,
        start: float = 0.0,
        radius: float | None = None,
    ) -> None:
        """`stations` has an "o" for each open station and an "x" for each hooded one."""
        self._design = design
        self._stations = stations
        self._start = start
        self.at = at
        self.step = 360 / len(stations)
        self.radius = radius or _SEAT_GAP / 2 / float(np.sin(np.radians(self.step / 2)))
        self.rim = self.radius + 0.31
        self.joint = Joint(at, degrees=-self.step)
        shown = tuple(index for index, mark in enumerate(stations) if mark == "o")
        self._ring = Ring(name, len(stations), shown, self.joint)
        design.rings.append(self._ring)

    @property
    def aims(self) -> list[Aim]:
        places = arc(self.radius, self._start, self._start + 360, self._ring.notches + 1)[:-1]
        return [
            Aim(self.at[0] + x, self.at[1] + y, ring=self._ring, notch=notch)
            for notch, (x, y) in enumerate(places)
        ]

    def at_notch(self, mesh: Mesh, notch: float) -> Mesh:
        """A mesh that was drawn pointing up from the origin, turned to point at this notch."""
        return mesh.rotate(z=-self._start - notch * self.step).move(*self.at)

    def hood(self, color: Color, face: float, trim: Color = LINEN) -> None:
        """A plate over the closed stations. The seats lie `face` in front of the ring's middle."""
        depth = face + CAP_HEIGHT + 0.09
        hub = min(self.radius - 0.27, 0.36)
        mesh = coin(0.09, depth + 0.3, HONEY, (0, 0, depth / 2 - 0.15))
        mesh += coin(hub, 0.1, color, (0, 0, depth)) + ball(
            (0.1, 0.1, 0.06), HONEY, (0, 0, depth + 0.05)
        )
        first = self._stations.index("o")
        order = range(first, first + len(self._stations))
        for mark, run in groupby(order, lambda n: self._stations[n % len(self._stations)]):
            if mark == "x":
                angles = [self._start + station * self.step for station in run]
                mesh += self._fan(angles[0], angles[-1], color, trim).move(z=depth)
        self._design.fix(mesh.move(*self.at), hides=self.joint)

    def _fan(self, first: float, last: float, color: Color, trim: Color) -> Mesh:
        """Its arrow runs along the rim, clear of the pips that stand for the hidden bolts."""
        margin = min(self.step / 2 - 3, float(np.degrees(0.36 / self.radius)))
        count = round((last - first) / 12) + 6
        edge = arc(self.rim + 0.06, first - margin, last + margin, count)
        inner = arc(max(self.radius - 0.36, 0.08), last + margin, first - margin, count)
        plate = plaque(np.vstack([edge, inner]), 0.08, color)
        plate += kit.tube(np.column_stack([edge, np.zeros(count)]), 0.05, darker(color, 0.15), 6)
        struts = (rod((0, 0, -0.02), (x, y, -0.02), 0.045, color) for x, y in inner[[1, -2]])
        pointer = arrow(self.rim - 0.01, first - margin * 0.8, last + margin * 0.95, trim)
        return plate + kit.merge(struts) + pointer.move(z=0.07)


def arrow(radius: float, start: float, end: float, color: Color) -> Mesh:
    """A bold arrow that bends clockwise round the origin."""
    neck = end - np.degrees(0.24 / radius)
    count = round((end - start) / 12) + 3
    outline = [
        arc(radius + 0.04, start, neck, count),
        arc(radius + 0.16, neck, neck, 1),
        arc(radius - 0.02, end, end, 1),
        arc(radius - 0.17, neck, neck, 1),
        arc(radius - 0.05, neck, start, count),
    ]
    return kit.prism(np.vstack(outline), 0.04, color, 0).rotate(x=90)
