"""Version 2 of the physics, for a level with plates, marbles, iron or springs."""

from collections.abc import Iterable, Sequence
from typing import Final

from scripts.rules.wood_bolts.homes import (
    CUP_REACH,
    MAGNET_REACH,
    distance_from,
    fits_pocket,
    is_near,
)
from scripts.rules.wood_bolts.level import Home, Level
from scripts.rules.wood_bolts.physics.body import Body
from scripts.rules.wood_bolts.physics.collider import Collider
from scripts.rules.wood_bolts.physics.contact import Contact
from scripts.rules.wood_bolts.physics.hardware import Iron, Marble, SprungBar
from scripts.rules.wood_bolts.physics.hardware_collider import HardwareCollider
from scripts.rules.wood_bolts.physics.world import MAX_STEPS, find_origin
from scripts.rules.wood_bolts.physics.world_v2 import WorldV2
from scripts.rules.wood_bolts.state import LOST, Pose

_IRON_ROCKING_DRAG: Final = 1.05


class HardwareWorld(WorldV2):
    def __init__(
        self,
        level: Level,
        poses: Sequence[Pose | None],
        screws: int,
        layer: Iterable[int],
        woken: Sequence[int],
    ) -> None:
        super().__init__(level, poses, screws, layer, woken)
        self._planks = level.planks
        self._magnet = _magnet_of(level)
        for body in self.bodies:
            # Only the loss of a screw releases a ratchet.
            if isinstance(body, SprungBar) and body.is_on_a_quarter and not body.awake:
                body.lock()

    def changes(self) -> list[tuple[int, Pose | None]]:
        lost = [
            body.index
            for body in self.bodies
            if body.gone and not body.arrived and self._planks[body.index].home is not None
        ]
        return [(index, LOST if index in lost else pose) for index, pose in super().changes()]

    def _make_body(self, level: Level, index: int, pose: Pose) -> Body:
        plank = level.planks[index]
        hinge, anchor = find_origin(plank, pose, level.holes)
        if plank.at is not None:
            return Marble(index, plank.shape, pose, hinge, anchor)
        if plank.iron:
            return Iron(index, plank.shape, pose, hinge, anchor, _magnet_of(level))
        if plank.spring and pose.pins.bit_count() == 1:
            return SprungBar(index, plank.shape, pose, hinge, anchor, plank.spring)
        return Body(index, plank.shape, pose, hinge, anchor)

    def _make_collider(self, level: Level, screws: int) -> Collider:
        return HardwareCollider(level, screws, self.bodies)

    def _stop_finished_planks(self, contacts: list[Contact]) -> None:
        moved = self.awake
        for body in moved:
            if isinstance(body, SprungBar) and body.has_turned:
                body.finish_turn()
            elif self._is_caught(body):
                self._send_home(body, contacts)
        self.awake = [body for body in moved if body.awake]
        super()._stop_finished_planks(contacts)
        for body in moved:
            if not body.awake and not body.gone and self._rests_in_pocket(body):
                self._send_home(body, contacts)
        for body in moved:
            if isinstance(body, Iron) and body.gone:
                body.arrived = True  # Iron that was pushed off the board would come back.

    def _damp_rocking(self, body: Body) -> None:
        if isinstance(body, Iron):
            body.spin /= _IRON_ROCKING_DRAG
        elif not isinstance(body, Marble):
            super()._damp_rocking(body)

    def _tip_if_balanced(self, body: Body) -> None:
        """A marble may rest on one point of a plank, but not on top of a screw."""
        if not isinstance(body, Marble) or all(c.b.index < 0 for c in self._supports(body)):
            super()._tip_if_balanced(body)

    def _is_wedged(self, body: Body) -> bool:
        return not isinstance(body, Marble) and super()._is_wedged(body)

    def _is_caught(self, body: Body) -> bool:
        plank = self._planks[body.index]
        if isinstance(body, Iron) and not body.hinged:
            here = Home(body.x, body.y, body.cos, body.sin)
            return distance_from(plank.shape, here, self._magnet) < MAGNET_REACH
        cup = plank.home
        if isinstance(body, Marble) and cup is not None:
            return is_near((body.x, body.y), (cup.x, cup.y), CUP_REACH)
        return False

    def _rests_in_pocket(self, body: Body) -> bool:
        plank = self._planks[body.index]
        pocket = plank.home
        if pocket is None or isinstance(body, Marble):
            return False
        return fits_pocket(plank.shape, body.pose(), pocket)

    def _send_home(self, body: Body, contacts: list[Contact]) -> None:
        """Take a piece out of play, and wake whatever leaned on it."""
        body.stop()
        body.gone = True
        body.arrived = True
        for contact in contacts:
            if contact.a is not body and contact.b is not body:
                continue
            other = contact.b if contact.a is body else contact.a
            if other.movable and not other.gone and self.steps < MAX_STEPS:
                other.calm = 0
                if not other.awake:
                    other.awake = True
                    self.awake = [*self.awake, other]


def _magnet_of(level: Level) -> tuple[float, float]:
    x, y = level.magnet or (0, 0)
    return float(x), float(y)
