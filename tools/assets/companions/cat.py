"""The seated cat that every breed starts from, cut into the parts that the game animates."""

from dataclasses import dataclass, field

import numpy as np

from tools.assets.kit import Mesh, Node, ellipsoid, hull, intersect, merge, mix, spline, tube
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, cord

_HEAD = np.array([0.5, 0.41, 0.42])
_CHEEKS = 0.14
_NECK_TO_HEAD = 0.3
_INK = "#3d2a45"
_TAIL = [(0, 0, 0), (0.1, 0.04, -0.2), (0.26, 0.26, -0.3), (0.3, 0.52, -0.24), (0.43, 0.68, -0.24)]


@dataclass
class Cat:
    """Set the proportions, add markings and accessories to the lists, then `assemble`.

    Meshes in `on_head` are relative to the head's centre, those in `on_body` to the seat.
    """

    fur: Color
    belly: Color = "white"
    iris: Color = "#b9772f"
    ear_color: Color | None = None
    paw_color: Color | None = None
    girth: float = 1.0
    height: float = 1.0
    head_size: float = 1.0
    eye_size: float = 1.0
    ear_size: float = 1.0
    ear_droop: float = 0.0
    tail_radii: tuple[float, ...] = (0.075, 0.085, 0.095)
    tail_rings: Color | None = None
    beckons: bool = False
    on_head: list[Mesh] = field(default_factory=list)
    on_body: list[Mesh] = field(default_factory=list)
    on_tail: list[Mesh] = field(default_factory=list)

    @property
    def neck(self) -> float:
        return 0.66 * self.height

    def mark_head(self, region: Mesh, color: Color, layer: int = 1) -> None:
        """Colour the fur inside a region. A higher layer covers a lower one."""
        self.on_head.append(intersect(_skull(color).scale(1 + 0.007 * layer), region))

    def mark_body(self, region: Mesh, color: Color) -> None:
        self.on_body.append(intersect(self.torso(color).scale(1.015, 1, 1.015), region))

    def assemble(self) -> Node:
        size = self.head_size

        def placed(mesh: Mesh) -> Mesh:
            return mesh.move(y=_NECK_TO_HEAD).scale(size)

        ear, ear_y = self._ear().scale(size), (_NECK_TO_HEAD + 0.27) * size
        head = [
            Node("Eyes", placed(self._eyes())),
            Node("ShutEyes", placed(_shut_eyes())),
            Node("LeftEar", ear, at=(0.29 * size, ear_y, 0)),
            Node("RightEar", ear.scale(-1, 1, 1), at=(-0.29 * size, ear_y, 0)),
        ]
        shoulder = (0.15 * self.girth, 0.46 * self.height, 0.17 * self.girth)
        paw = self._raised_leg() if self.beckons else self.leg()
        parts = [
            Node("Head", placed(self._head()), head, at=(0, self.neck, 0.03)),
            Node("Paw", paw, at=shoulder),
            Node("Tail", self._tail(), at=(0, 0.13, -0.28 * self.girth)),
        ]
        return Node("Body", self._body() + self.leg().move(*shoulder).scale(-1, 1, 1), parts)

    def torso(self, color: Color) -> Mesh:
        def pear(points: Floats) -> Floats:
            points[:, ::2] *= 1 - 0.55 * points[:, 1:2]
            return points

        egg = ellipsoid((0.35, 0.44, 0.33), color, 24).warp(pear, 89)
        return egg.move(y=0.36).scale(self.girth, self.height, self.girth)

    def _body(self) -> Mesh:
        return merge([self.trunk(), self.haunches(), *self.on_body])

    def trunk(self) -> Mesh:
        wide = self.girth
        chest = ellipsoid((0.2 * wide, 0.3 * self.height, 0.3), "white", 20)
        bib = intersect(
            self.torso(self.belly).scale(1.02, 1, 1.02),
            chest.move(0, 0.4 * self.height, 0.3 * wide),
        )
        return self.torso(self.fur) + bib

    def haunches(self) -> Mesh:
        wide = self.girth
        haunch = ball((0.16, 0.18, 0.22), self.fur, (0.26 * wide, 0.17, 0.03))
        foot = ball((0.095, 0.07, 0.14), self.paw_color or self.belly, (0.31 * wide, 0.06, 0.22))
        return (haunch + foot).mirrored()

    def leg(self) -> Mesh:
        drop = 0.46 * self.height - 0.07
        leg = cord([(0, 0, -0.02), (-0.025, -drop, 0.13)], (0.095, 0.08), self.fur)
        return leg + ball((0.098, 0.078, 0.12), self.paw_color or self.belly, (-0.025, -drop, 0.16))

    def _raised_leg(self) -> Mesh:
        leg = cord([(0, 0, 0), (0.24, 0.06, 0.14), (0.35, 0.27, 0.22)], 0.095, self.fur)
        toes = (ball(0.026, "pink", (0.36 + x, 0.39 - abs(x) / 2, 0.325)) for x in (-0.06, 0, 0.06))
        pad = ball((0.052, 0.042, 0.03), "pink", (0.36, 0.3, 0.34))
        return merge([leg, ball(0.12, self.belly, (0.36, 0.32, 0.235)), pad, *toes])

    def _tail(self) -> Mesh:
        path = spline(_TAIL, 4)
        tail = tube(path, self.tail_radii, self.fur, 12)
        if self.tail_rings:
            # A tube's triangles come ring by ring: 24 to a ring, 12 in the first.
            ring = (np.arange(len(tail.points)) + 12) // 24
            tail = tail.paint(self.tail_rings, lambda *_: (ring % 4 < 2) | (ring > 17))
        return merge([tail, *self.on_tail])

    def _head(self) -> Mesh:
        mask = hull(ball((0.2, 0.17, 0.3), "white", (0.11, -0.24, 0.35)).mirrored())
        muzzle = intersect(_skull(self.belly).scale(1.022), mask)
        lip = cord(
            [(0, -0.1, 0), (0.03, -0.145, 0), (0.07, -0.148, 0), (0.1, -0.115, 0)], 0.011, _INK
        )
        nose = hull(
            ball(0.022, "#f9799a", (0.025, -0.058, 0.02)).mirrored()
            + ball(0.018, "pink", (0, -0.09, 0.02))
        )
        blush = ball((0.075, 0.048, 0.012), mix(self.fur, "#ff7f9f", 0.7), (0.335, -0.125, 0))
        whiskers = merge(
            cord([(0.43, y, 0.23), (0.65, y + rise, 0.24)], (0.01, 0.006), "white")
            for y, rise in ((-0.09, 0.04), (-0.15, -0.03))
        )
        face = on_face((lip + blush).mirrored() + nose)
        return merge([_skull(self.fur), muzzle, face, whiskers.mirrored(), *self.on_head])

    def _eyes(self) -> Mesh:
        eye = ellipsoid((0.088, 0.104, 0.022), _INK, 20)
        eye = eye.shade(self.iris, lambda x, y, z: (-y - 0.005) * 14 * (z > 0.006))
        eye += ball((0.034, 0.036, 0.012), "#ffffff", (-0.026, 0.04, 0.02))
        eye += ball((0.016, 0.016, 0.01), "#ffffff", (0.036, -0.036, 0.02))
        eye = eye.scale(self.eye_size)
        return on_face(eye.move(0.215, 0.01) + eye.move(-0.215, 0.01)).finish("unlit")

    def _ear(self) -> Mesh:
        def wedge(color: Color) -> Mesh:
            base = ellipsoid((0.175, 0.08, 0.1), color, 14)
            return hull(base + ellipsoid(0.042, color, 10).move(y=0.27))

        ear = wedge(self.ear_color or self.fur) + wedge("#ffaabb").scale(0.62, 0.72, 0.5).move(
            0, 0.035, 0.052
        )
        return ear.scale(self.ear_size).rotate(x=self.ear_droop, z=-24 - self.ear_droop / 3)


def on_face(mesh: Mesh) -> Mesh:
    """Bends something drawn around z = 0 onto the front of the head."""

    def wrap(points: Floats) -> Floats:
        y = points[:, 1] / _HEAD[1]
        x = points[:, 0] / (_HEAD[0] * (1 - _CHEEKS * y))
        points[:, 2] += _HEAD[2] * np.sqrt(np.maximum(1 - x * x - y * y, 0)) + 0.009
        return points

    return mesh.warp(wrap, 89)


def _skull(color: Color) -> Mesh:
    def cheeks(points: Floats) -> Floats:
        points[:, 0] *= 1 - _CHEEKS * points[:, 1] / _HEAD[1]
        return points

    return ellipsoid(tuple(_HEAD), color, 32).warp(cheeks, 89)


def _shut_eyes() -> Mesh:
    arc = cord([(0.13, -0.02, 0), (0.18, 0.04, 0), (0.25, 0.04, 0), (0.3, -0.02, 0)], 0.019, _INK)
    return on_face(arc.mirrored()).finish("unlit")
