"""One layer of planks, stepped until it rests. Layers meet only through screws."""

from collections.abc import Iterable, Sequence
from typing import Final

from scripts.rules.wood_bolts.level import Level, Plank
from scripts.rules.wood_bolts.physics.body import BALANCED, STEP, Body
from scripts.rules.wood_bolts.physics.collider import SKIN, Collider
from scripts.rules.wood_bolts.physics.contact import BOUNCE_SPEED, Contact, bounce, solve
from scripts.rules.wood_bolts.shape import Cell, Point
from scripts.rules.wood_bolts.state import Pose

MAX_STEPS: Final = 600
"""Whatever still moves after ten seconds rests where it is."""

_FLOOR: Final = -0.5
_AUDIBLE_SPEED: Final = 1.5
_CALM_STRIDE: Final = 0.08 * STEP
_CALM_STEPS: Final = 6
"""A plank rests once its stride has been that short for so many steps."""
_HANGING_STRIDE: Final = 0.4 * STEP
_HANGING_OFFSET: Final = 0.04
_UNMOVED: Final = 0.03
"""A plank that has moved less than this keeps its old pose."""
_UPRIGHT: Final = 0.02
_NUDGE: Final = 1.4
_MAX_NUDGES: Final = 3
# A plank that hangs on a screw by its crook would rock for ever, so in time its turning is damped.
_ROCKING_STEPS: Final = 50
_ROCKING_DRAG: Final = 0.003
_OVERRUN: Final = SKIN + 0.04
"""A blow may move a plank so much farther than its stride before the step is cut short."""


class World:
    """Version 1 of the physics, which is frozen. A later version overrides its methods."""

    def __init__(
        self,
        level: Level,
        poses: Sequence[Pose | None],
        screws: int,
        layer: Iterable[int],
        woken: Sequence[int],
    ) -> None:
        """`layer` and `woken` are indices of planks, and `screws` is a set of holes."""
        self.bodies: list[Body] = []
        for index in layer:
            pose = poses[index]
            if pose is not None:
                self.bodies.append(self._make_body(level, index, pose))
        self.awake = [body for body in self.bodies if body.index in woken]
        self.collider = self._make_collider(level, screws)
        self.impacts: list[Contact] = []
        """The contacts that began in the last step, hard enough to be heard."""
        self.steps = 0
        self.work = 0
        """A count that grows with the time spent, but is the same on every machine."""
        self._pressed: dict[int, Contact] = {}
        self._supports_by_plank: dict[int, list[Contact]] | None = None
        self._floor = _FLOOR
        for body in self.bodies:
            if body.hinged:
                self._floor = min(self._floor, body.y - body.reach)
        for body in self.awake:
            body.awake = True
            if body.hinged and body.lever > BALANCED:
                dx, dy = body.weight_offset()
                if dy > 0.0 and abs(dx) < _UPRIGHT * dy:
                    _nudge(body, dx)

    def step(self) -> None:
        awake = self.awake
        for body in awake:
            body.accelerate()
        self.collider.collide(awake)
        contacts = self.collider.contacts
        self.steps += 1
        self.work += len(awake) + 2 * len(contacts)
        if contacts:
            self._advance_in_contact(contacts)
        else:
            if self._pressed:
                self._pressed = {}
                self._supports_by_plank = None
                self.impacts = []
            for body in awake:
                body.advance(1.0)
        self._stop_finished_planks(contacts)

    def changes(self) -> list[tuple[int, Pose | None]]:
        """The planks that have moved, and their new poses."""
        return [
            (body.index, None if body.gone else body.pose())
            for body in self.bodies
            if body.gone or (body.travel > 0.0 and _has_moved(body))
        ]

    def _make_body(self, level: Level, index: int, pose: Pose) -> Body:
        hinge, anchor = find_origin(level.planks[index], pose, level.holes)
        return Body(index, level.planks[index].shape, pose, hinge, anchor)

    def _make_collider(self, level: Level, screws: int) -> Collider:
        return Collider(level.holes, screws, self.bodies)

    def _advance_in_contact(self, contacts: list[Contact]) -> None:
        for body in self.awake:
            if not body.hinged and body.age > _ROCKING_STEPS and self._supports(body):
                self._damp_rocking(body)
        solve(contacts, self._pressed)
        # A blow can throw a plank farther than contacts were sought. Then the step is cut short.
        share = 1.0
        for body in self.awake:
            searched = body.stride + _OVERRUN
            body.limit_speed()
            if body.stride * share > searched:
                share = searched / body.stride
        for body in self.awake:
            body.advance(share)
        pressed: dict[int, Contact] = {}
        self.impacts = []
        for contact in contacts:
            if contact.push > 0.0:
                pressed[contact.key] = contact
                if contact.approach > _AUDIBLE_SPEED and contact.key not in self._pressed:
                    self.impacts.append(contact)
        bounce([contact for contact in pressed.values() if contact.approach > BOUNCE_SPEED])
        self._pressed = pressed
        self._supports_by_plank = None

    def _stop_finished_planks(self, contacts: list[Contact]) -> None:
        """Put resting planks to sleep, and drop those that have fallen past everything."""
        stopping = self.steps >= MAX_STEPS
        for body in self.awake:
            body.calm = body.calm + 1 if self._is_still(body) else 0
            if not body.hinged:
                if body.y < self._floor and body.top() < self._floor:
                    body.gone = stopping = True
                elif body.calm >= _CALM_STEPS:
                    self._tip_if_balanced(body)
            elif body.stride < _HANGING_STRIDE and body.lever > BALANCED:
                self._finish_swing(body, contacts)
            stopping = stopping or body.calm >= _CALM_STEPS
        if not stopping:
            return
        _keep_touching_planks_awake(contacts)
        for body in self.awake:
            if body.gone:
                body.awake = False
            elif body.calm >= _CALM_STEPS or self.steps >= MAX_STEPS:
                body.stop()
        self.awake = [body for body in self.awake if body.awake]

    def _damp_rocking(self, body: Body) -> None:
        body.spin /= 1.0 + min(_ROCKING_DRAG * (body.age - _ROCKING_STEPS), 0.25)

    def _is_still(self, body: Body) -> bool:
        return body.stride < _CALM_STRIDE

    def _supports(self, body: Body) -> list[Contact]:
        if self._supports_by_plank is None:
            self._supports_by_plank = _by_plank(self._pressed)
        return self._supports_by_plank.get(body.index) or []

    def _tip_if_balanced(self, body: Body) -> None:
        """A loose plank may not rest on top of a single point."""
        supports = self._supports(body)
        if not supports:
            return
        x, y = supports[0].x, supports[0].y
        lean, height = body.upright(body.x - x, body.y - y)
        if height > 0.0 and all(abs(c.x - x) + abs(c.y - y) < 0.1 for c in supports):
            _nudge(body, lean)
            body.roll_about(height)

    def _finish_swing(self, body: Body, contacts: list[Contact]) -> None:
        """A hinged plank rests hanging exactly straight, or leaning on something."""
        dx, dy = body.weight_offset()
        if dy > 0.0:
            if body.calm >= _CALM_STEPS and (abs(dx) < _UPRIGHT * dy or not self._supports(body)):
                _nudge(body, dx)
        elif not any(contact.a is body or contact.b is body for contact in contacts):
            body.calm = 0
            if abs(dx) * body.reach < _HANGING_OFFSET * body.lever:
                body.hang_straight()
                body.calm = _CALM_STEPS


def _by_plank(pressed: dict[int, Contact]) -> dict[int, list[Contact]]:
    groups: dict[int, list[Contact]] = {}
    for contact in pressed.values():
        groups.setdefault(contact.a.index, []).append(contact)
        if contact.b.index >= 0:
            groups.setdefault(contact.b.index, []).append(contact)
    return groups


def _nudge(body: Body, lean: float) -> None:
    """Tip a plank the way it leans, or else clockwise. If that was in vain, tip it back."""
    if body.nudges < _MAX_NUDGES:
        if body.nudges:
            body.spin = -body.last_nudge
        else:
            body.spin = _NUDGE if lean < -1e-3 else -_NUDGE
        body.last_nudge = body.spin
        body.nudges += 1
        body.calm = 0


def _keep_touching_planks_awake(contacts: list[Contact]) -> None:
    """Planks that touch fall asleep together, or not at all."""
    spreading = True
    while spreading:
        spreading = False
        for contact in contacts:
            a, b = contact.a, contact.b
            if a.awake and b.awake and a.calm != b.calm:
                a.calm = b.calm = min(a.calm, b.calm)
                spreading = True


def _has_moved(body: Body) -> bool:
    """A plank that was woken and only trembled keeps its exact pose."""
    now = body.pose()
    start = body.start
    turn = abs(now.cos - start.cos) + abs(now.sin - start.sin)
    return abs(now.x - start.x) + abs(now.y - start.y) + turn * body.reach > _UNMOVED


def find_origin(plank: Plank, pose: Pose, holes: Sequence[Cell]) -> tuple[Point, Point]:
    """The point that a plank turns about: on the board, and on the plank."""
    if pose.pins.bit_count() != 1:
        return (pose.x, pose.y), (0.0, 0.0)
    x, y = holes[pose.pins.bit_length() - 1]
    dx, dy = x - pose.x, y - pose.y
    anchor = (dx * pose.cos + dy * pose.sin, dy * pose.cos - dx * pose.sin)
    for hole in plank.local_holes:
        # Undo the rounding of the pose, which would add up from swing to swing.
        if abs(hole[0] - anchor[0]) + abs(hole[1] - anchor[1]) < 1e-3:
            anchor = hole
    return (float(x), float(y)), anchor
