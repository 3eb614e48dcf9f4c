"""Contacts, and the impulses that keep them apart."""

from typing import Final

from scripts.rules.wood_bolts.physics.body import STEP, Body

FRICTION: Final = 0.22
BOUNCE: Final = 0.2
BOUNCE_SPEED: Final = 4.0
"""Slower impacts do not bounce."""
SLOP: Final = 0.025
"""An overlap this shallow is left alone, so that nothing jitters."""

_PUSH_OUT: Final = 0.2
_ITERATIONS: Final = 12
_CONVERGED: Final = 0.004
_SOFTNESS: Final = 1e-4


class Contact:
    """A point where body `a` touches, or may touch within this step, body `b`.

    The normal points from `b` to `a`. It forbids closing by more than the gap, which is why a fast
    plank cannot pass through a screw.
    """

    def __init__(
        self, key: int, a: Body, b: Body, x: float, y: float, nx: float, ny: float, gap: float
    ) -> None:
        self.key = key
        self.a = a
        self.b = b
        self.x = x
        self.y = y
        self.gap = gap
        self.friction = FRICTION
        self.push = 0.0
        """The impulse along the normal."""
        self.rub = 0.0
        """The impulse of friction, along the surface."""
        self._bounce_impulse = 0.0
        self.nx = nx
        self.ny = ny
        ax, ay = x - a.x, y - a.y
        bx, by = x - b.x, y - b.y
        self._a_normal = an = ax * ny - ay * nx
        self._b_normal = bn = bx * ny - by * nx
        self._a_tangent = at = ax * nx + ay * ny
        self._b_tangent = bt = bx * nx + by * ny
        linear = a.inverse_mass + b.inverse_mass + _SOFTNESS
        self._normal_inverse_mass = (
            linear + a.inverse_inertia * an * an + b.inverse_inertia * bn * bn
        )
        self._tangent_inverse_mass = (
            linear + a.inverse_inertia * at * at + b.inverse_inertia * bt * bt
        )
        self._allowed_speed = gap / STEP if gap > 0.0 else min(gap + SLOP, 0.0) * _PUSH_OUT / STEP
        self.approach = self._closing_speed()

    def _closing_speed(self) -> float:
        a, b = self.a, self.b
        return (
            (b.vx - a.vx) * self.nx
            + (b.vy - a.vy) * self.ny
            + b.spin * self._b_normal
            - a.spin * self._a_normal
        )

    def apply(self, push: float, rub: float) -> None:
        a, b = self.a, self.b
        x, y = push * self.nx - rub * self.ny, push * self.ny + rub * self.nx
        a.vx += x * a.inverse_mass
        a.vy += y * a.inverse_mass
        a.spin += (push * self._a_normal + rub * self._a_tangent) * a.inverse_inertia
        if b.movable:
            b.vx -= x * b.inverse_mass
            b.vy -= y * b.inverse_mass
            b.spin -= (push * self._b_normal + rub * self._b_tangent) * b.inverse_inertia

    def relax(self) -> float:
        """Correct this contact's impulses alone, and return the change of speed that it took."""
        push = max(
            (self._closing_speed() - self._allowed_speed) / self._normal_inverse_mass, -self.push
        )
        if push == 0.0 and self.push == 0.0:
            return 0.0
        self.push += push
        self.apply(push, 0.0)
        a, b = self.a, self.b
        sliding = (
            (b.vy - a.vy) * self.nx
            - (b.vx - a.vx) * self.ny
            + b.spin * self._b_tangent
            - a.spin * self._a_tangent
        )
        grip = self.friction * self.push
        total = max(-grip, min(self.rub + sliding / self._tangent_inverse_mass, grip))
        rub = total - self.rub
        self.rub = total
        self.apply(0.0, rub)
        return abs(push) * self._normal_inverse_mass + abs(rub) * self._tangent_inverse_mass

    def rebound(self) -> float:
        """Like `relax`, toward the speed of a bounce."""
        push = max(
            (self._closing_speed() + BOUNCE * self.approach) / self._normal_inverse_mass,
            -self._bounce_impulse,
        )
        self._bounce_impulse += push
        self.apply(push, 0.0)
        return abs(push) * self._normal_inverse_mass


def solve(contacts: list[Contact], previous: dict[int, Contact]) -> None:
    """Correct each contact in turn until all agree, starting from the last step's impulses."""
    for contact in contacts:
        before = previous.get(contact.key)
        if before is not None and before.approach < BOUNCE_SPEED:
            contact.push = before.push
            contact.rub = before.rub
            contact.apply(before.push, before.rub)
    for _ in range(_ITERATIONS):
        change = 0.0
        for contact in contacts:
            change += contact.relax()
        if change < _CONVERGED:
            break


def bounce(contacts: list[Contact]) -> None:
    """The contacts bounce together, so that a plank that lands flat rises flat."""
    for _ in range(_ITERATIONS):
        change = 0.0
        for contact in contacts:
            change += contact.rebound()
        if change < _CONVERGED:
            break
