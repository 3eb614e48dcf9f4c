"""A figure as its maker states it: parts, what each rests on, and where its bolts aim.

All else follows from the shapes: how deep a seat lies, and which parts cover it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from scripts.unbolt.figures.measures import CAP_HEIGHT
from scripts.unbolt.measures import CAP_RADIUS
from tools.assets import kit
from tools.assets.figures.joints import Joint, chain
from tools.assets.figures.rays import first_hits
from tools.assets.kit import Mesh
from tools.assets.kit.mesh import Floats, rotation_matrix

_PAD_RADIUS = 0.255
_PAD_HEIGHT = 0.015


@dataclass(frozen=True, eq=False)
class Ring:
    name: str
    notches: int
    open: tuple[int, ...]
    joint: Joint


@dataclass(frozen=True)
class Aim:
    """A bolt goes in along the line through this point. Unless it is turned, it faces front."""

    x: float
    y: float
    z: float = 0.0
    yaw: float = 0.0
    pitch: float = 0.0
    ring: Ring | None = None
    notch: int = 0


@dataclass(eq=False)
class Part:
    name: str
    mesh: Mesh
    joint: Joint | None = None
    after: list[str] = field(default_factory=list)
    is_frame: bool = False
    hides: Joint | None = None
    """For a guard, the hook whose load rises behind it. For a hood, its ring's joint."""
    airborne: bool = False
    """A cloud needs nothing to hold it up."""


@dataclass(frozen=True, eq=False)
class Seat:
    name: str
    part: Part
    aim: Aim
    at: Floats
    basis: Floats
    joint: Joint | None

    def cap_points(self, share: float) -> Floats:
        """The middle of the cap's face, and six points at this share of its radius."""
        return _spread(self.at, self.basis, CAP_RADIUS * share)


@dataclass(frozen=True)
class Surprise:
    """It springs out of the parts `inside` once they have left, and lands on its `perch`."""

    mesh: Mesh
    inside: tuple[str, ...]
    perch: Sequence[float]


class Design:
    def __init__(self, name: str) -> None:
        self.name = name
        self.parts: dict[str, Part] = {}
        self.seats: list[Seat] = []
        self.rings: list[Ring] = []
        self.surprise: Surprise | None = None

    @property
    def joints(self) -> list[Joint]:
        """Each comes after its parent."""
        ends = [part.joint for part in self.parts.values()] + [seat.joint for seat in self.seats]
        return list(dict.fromkeys(link for end in ends for link in chain(end)))

    @property
    def arms(self) -> list[str]:
        return list(dict.fromkeys(joint.arm for joint in self.joints if joint.arm))

    def fix(self, mesh: Mesh, joint: Joint | None = None, hides: Joint | None = None) -> Part:
        """Add to the frame, which stays. What moves together is merged, to save draw calls."""
        frame = [part for part in self.parts.values() if part.is_frame]
        if same := next((p for p in frame if p.joint is joint and p.hides is hides), None):
            same.mesh += mesh
            return same
        name = f"frame_{len(frame) + 1}"
        self.parts[name] = Part(name, mesh, joint, is_frame=True, hides=hides)
        return self.parts[name]

    def part(
        self,
        name: str,
        mesh: Mesh,
        *aims: Aim | tuple[float, float],
        on: str = "",
        joint: Joint | None = None,
    ) -> None:
        """A part that leaves once its bolts are out and all that is `on` it has left."""
        if name in self.parts:
            raise ValueError(f"{self.name}: two parts are called {name}")
        for support in on.split():
            self.parts[support].after.append(name)
            joint = joint or self.parts[support].joint
        part = self.parts[name] = Part(name, mesh, joint)
        for number, aim in enumerate(aims, 1):
            self._add_seat(f"{name}_{number}", part, aim if isinstance(aim, Aim) else Aim(*aim))

    def hide(self, mesh: Mesh, inside: str, perch: Sequence[float]) -> None:
        self.surprise = Surprise(mesh, tuple(inside.split()), perch)

    def under(self, seat: Seat) -> list[str]:
        """The parts that stand in the way of this seat's bolt."""
        points = seat.cap_points(0.6)
        return [
            part.name
            for part in self.parts.values()
            if not part.is_frame
            and part is not seat.part
            and part.joint is seat.part.joint
            and np.isfinite(first_hits(part.mesh.points, points, seat.basis[:, 2])[0]).any()
        ]

    def with_awaited(self, names: Sequence[str]) -> set[str]:
        """These parts, and all that must have left before them."""
        return set(names).union(*(self.with_awaited(self.parts[name].after) for name in names))

    def _add_seat(self, name: str, part: Part, aim: Aim) -> None:
        basis = rotation_matrix(-aim.pitch, aim.yaw, 0)
        outward = basis[:, 2]
        start = np.array([aim.x, aim.y, aim.z]) + outward * 2.2
        depths, triangles = first_hits(part.mesh.points, _spread(start, basis, 0.19), -outward)
        if not np.isfinite(depths[0]):
            raise ValueError(f"{self.name}: the bolt {name} misses its part")
        surface = start - outward * (depths.min() - _PAD_HEIGHT)
        sag = min(depths[np.isfinite(depths)].max() - depths.min(), 0.2)
        red, green, blue = part.mesh.colors[triangles[0], 0]
        pad = _pad((red, green, blue), sag + 0.06)
        part.mesh += pad.rotate(-aim.pitch, aim.yaw, 0).move(*surface)
        at = surface + outward * CAP_HEIGHT
        joint = part.joint
        if aim.ring and joint is aim.ring.joint and joint.axis[2] > 0.5:
            # The bolt turns back as its ring turns on, so that its mark stays upright.
            joint = Joint(tuple(at), joint, degrees=-joint.degrees, axis=joint.axis)
        self.seats.append(Seat(name, part, aim, at, basis, joint))


def _spread(middle: Floats, basis: Floats, radius: float) -> Floats:
    flat = np.vstack([(0, 0), kit.polygon(6, radius, 90)])
    return np.asarray(middle + flat @ basis[:, :2].T)


def _pad(paint: tuple[float, float, float], depth: float) -> Mesh:
    """The flat washer that a bolt sits on. It faces +Z, and its face is at the origin."""
    rim = [(0, -depth), (_PAD_RADIUS, -depth), (_PAD_RADIUS, -0.015), (_PAD_RADIUS - 0.02, 0)]
    washer = kit.lathe([*rim, (0, 0)], kit.mix(paint, "cream", 0.35), 16, crease=40)
    hole = kit.cylinder(0.085, 0.012, kit.mix(paint, "ink", 0.5), 0, 10)
    return (washer + hole).rotate(x=90)
