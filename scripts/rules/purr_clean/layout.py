"""What stands in a room, as its scene reports it."""

from dataclasses import dataclass
from functools import cached_property
from math import cos, sin, sqrt

from scripts.rules.purr_clean.floor_plan import FloorPlan, Footprint, Point

HIGHEST_HOP = 0.7
"""Every vacuum can hop onto furniture up to this height. Anything higher is solid."""


@dataclass(frozen=True)
class Block:
    """A piece of furniture. A ramp rises to its `top` towards its own back."""

    footprint: Footprint
    top: float = 6.0
    is_ramp: bool = False

    @property
    def is_low(self) -> bool:
        return self.top <= HIGHEST_HOP

    def measure(self, x: float, z: float) -> tuple[float, float, float, float]:
        """A point's distance, the x and z of its way out, and the block's height nearest to it."""
        box = self.footprint
        cosine, sine = self._turn
        x -= box.centre[0]
        z -= box.centre[1]
        across = x * cosine - z * sine
        along = x * sine + z * cosine
        nearest_along = min(max(along, -box.half_depth), box.half_depth)
        out_across = across - min(max(across, -box.half_width), box.half_width)
        out_along = along - nearest_along
        height = self.top
        if self.is_ramp:
            height *= 0.5 - nearest_along / (2 * box.half_depth)
        distance = sqrt(out_across * out_across + out_along * out_along)
        if distance == 0:
            return 0.0, sine, cosine, height
        out_x = (out_across * cosine + out_along * sine) / distance
        out_z = (out_along * cosine - out_across * sine) / distance
        return distance, out_x, out_z, height

    @cached_property
    def _turn(self) -> tuple[float, float]:
        return cos(self.footprint.yaw), sin(self.footprint.yaw)


@dataclass(frozen=True, slots=True)
class Pushable:
    """A light thing that slides out of the vacuum's way."""

    spot: Point
    radius: float


@dataclass(frozen=True, slots=True)
class HidingPlace:
    keepsake: str
    spot: Point
    height: float = 0.0


@dataclass(frozen=True, slots=True)
class Layout:
    start: Point
    blocks: tuple[Block, ...] = ()
    pushables: tuple[Pushable, ...] = ()
    hiding_places: tuple[HidingPlace, ...] = ()
    surprise: Block | None = None

    def open_floor(self) -> FloorPlan:
        """The floor that can be reached without a hop or a push. Mess lies only there."""
        footprints = [block.footprint for block in self.blocks]
        footprints += [Footprint(one.spot, one.radius, one.radius) for one in self.pushables]
        return FloorPlan(footprints, self.start)
