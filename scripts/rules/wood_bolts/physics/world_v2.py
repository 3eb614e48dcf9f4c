"""Version 2 of the physics: version 1, except that planks neither jam nor creep."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Final

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.physics.body import GRAVITY, STEP, Body
from scripts.rules.wood_bolts.physics.contact import Contact
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.state import Pose

_STILL_STEPS: Final = 3
"""A plank that has been still for so many steps is checked for a jam, before it falls asleep."""
_MAX_SLIPS: Final = 3
_HEAD_ON: Final = 0.8
"""The cosine of the angle within which two supports count as pressing toward each other."""
_STACKED: Final = 0.25
"""The sine of the angle from the vertical within which two supports are a pile, not a wedge."""

_LATE_STEPS: Final = 120
_RISING_DRAG: Final = 1.5
_LAST_STEPS: Final = 240
_CREEP_PER_STEP: Final = 0.02 * STEP
"""From the last steps on, the stride that counts as still grows by this much with each step."""


class WorldV2(World):
    def __init__(
        self,
        level: Level,
        poses: Sequence[Pose | None],
        screws: int,
        layer: Iterable[int],
        woken: Sequence[int],
    ) -> None:
        super().__init__(level, poses, screws, layer, woken)
        self._slipping: list[Body] = []
        self._slips: list[Body] = []

    def _advance_in_contact(self, contacts: list[Contact]) -> None:
        for body in self._slipping:
            for contact in contacts:
                if contact.a is body or contact.b is body:
                    contact.friction = 0.0
        super()._advance_in_contact(contacts)

    def _damp_rocking(self, body: Body) -> None:
        """Late in a move, only a rising plank is slowed. Slowing a sinking one makes it creep."""
        if self.steps <= _LATE_STEPS:
            super()._damp_rocking(body)
            return
        rise = body.vy + GRAVITY * STEP
        if rise > 0.0:
            body.vx /= _RISING_DRAG
            body.vy -= rise - rise / _RISING_DRAG
            body.spin /= _RISING_DRAG

    def _is_still(self, body: Body) -> bool:
        """A plank that is nearly balanced on its supports may stop short of its lowest point."""
        if super()._is_still(body):
            return True
        creep = _CREEP_PER_STEP * (self.steps - _LAST_STEPS)
        return body.stride < creep and len(self._supports(body)) > 0

    def _stop_finished_planks(self, contacts: list[Contact]) -> None:
        """A wedged plank loses its friction until it is free. If its shape holds it, it stays."""
        if self._slipping:
            self._slipping = [body for body in self._slipping if self._is_wedged(body)]
        for body in self.awake:
            if body.hinged or body.calm < _STILL_STEPS or body in self._slipping:
                continue
            if self._slips.count(body) < _MAX_SLIPS and self._is_wedged(body):
                self._slipping.append(body)
                self._slips.append(body)
                body.calm = 0
        super()._stop_finished_planks(contacts)

    def _is_wedged(self, body: Body) -> bool:
        """Whether two things that cannot give way press on the plank from opposite sides."""
        supports = [c for c in self._supports(body) if not (c.a.movable and c.b.movable)]
        for index, first in enumerate(supports):
            for second in supports[:index]:
                if _pushes_toward(body, first, second) and _pushes_toward(body, second, first):
                    return True
        return False


def _pushes_toward(body: Body, contact: Contact, other: Contact) -> bool:
    dx = other.x - contact.x
    dy = other.y - contact.y
    distance = sqrt(dx * dx + dy * dy)
    along = dx * contact.nx + dy * contact.ny
    if contact.b is body:
        along = -along
    return along > _HEAD_ON * distance and abs(dx) > _STACKED * distance
