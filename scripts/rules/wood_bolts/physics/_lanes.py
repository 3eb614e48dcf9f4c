"""The broad phase. Planks mostly fall, so each meets only what lies in its vertical lane."""

from typing import Final, final

from scripts.rules.wood_bolts.physics.body import Body

_CLEARANCE: Final = 0.8
"""More than the longest stride, a screw's radius and the skin together."""
_LEEWAY: Final = 0.5
"""A plank may drift so far sideways before its lane must widen."""


@final
class Watch:
    """A hole or a plank, which need not be tested again until the travel reaches `due`."""

    def __init__(self, index: int, x: float, y: float) -> None:
        self.index = index
        self.x = x
        self.y = y
        self.due = 0.0


@final
class Lane:
    """Nothing outside it can come near its body in this step."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.left = body.x - body.reach - _CLEARANCE - _LEEWAY
        self.right = body.x + body.reach + _CLEARANCE + _LEEWAY
        self.holes: list[Watch] | None = None
        self.planks: list[Watch] | None = None
        """Both are listed at their first use, in the level's order, which the solver keeps."""
        self.step = -1
        """The last step in which its body's contacts were found."""

    def overlaps(self, other: "Lane") -> bool:
        return self.left < other.right and other.left < self.right

    def follow(self, lanes: list["Lane"]) -> None:
        """Widen, if the body has drifted to the edge."""
        body = self.body
        left = body.x - body.reach - _CLEARANCE
        right = body.x + body.reach + _CLEARANCE
        if self.left <= left and right <= self.right:
            return
        # Doubling the way that it has come keeps the number of widenings small.
        more = self.right - self.left - (right - left)
        old_left, old_right = self.left, self.right
        if left < self.left:
            self.left = left - more
        else:
            self.right = right + more
        self.holes = self.planks = None
        for other in lanes:
            if self.overlaps(other) and not (old_left < other.right and other.left < old_right):
                other.planks = None
