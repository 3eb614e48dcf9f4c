"""How the vacuum moves: driving, sliding along furniture, ramps and hops."""

from math import sqrt

from scripts.rules.purr_clean.events import Happening
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH, Point
from scripts.rules.purr_clean.terrain import RADIUS, WHEELBASE, Terrain

TICK = 1 / 60
"""All play happens in ticks of this length, so it is the same at any frame rate."""

_GRAVITY = 24.0
_STEP = 0.22
_CLIMB_PER_TICK = 0.05
_BUMP_SPEED = 2.5
_HOP_MEMORY_TICKS = 9
_HARD_LANDING_SPEED = 3.0


class Body:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self.spot = terrain.layout.start
        self.velocity: Point = (0.0, 0.0)
        self.height = 0.0
        self.ground = 0.0
        """The height of what lies under the vacuum."""
        self.is_airborne = False
        self._rise = 0.0
        self._hop_wanted_for = 0

    @property
    def speed(self) -> float:
        x, z = self.velocity
        return sqrt(x * x + z * z)

    def ask_for_hop(self) -> None:
        """A press just before landing counts too."""
        self._hop_wanted_for = _HOP_MEMORY_TICKS

    def faces_a_ledge(self, direction: Point) -> bool:
        """Whether low furniture is just ahead, so that only a hop leads on."""
        ahead = (self.spot[0] + direction[0] * 0.12, self.spot[1] + direction[1] * 0.12)
        for block in self._terrain.blocks_near(ahead):
            distance, _, _, top = block.measure(*ahead)
            if block.is_low and distance < WHEELBASE and top > self.height + _STEP:
                return True
        return False

    def move(self, wanted: Point, grip: float, hop_speed: float) -> list[Happening]:
        """One tick, in which the velocity comes closer to the wanted one by the grip."""
        self._accelerate(wanted, grip * TICK)
        happenings = [Happening.BUMPED] if self._slide() > _BUMP_SPEED else []
        if self._hop_wanted_for > 0 and not self.is_airborne:
            self._hop_wanted_for = 0
            self._rise = hop_speed
            self.is_airborne = True
            happenings.append(Happening.HOPPED)
        self._hop_wanted_for -= 1
        if self._follow_ground() > _HARD_LANDING_SPEED:
            happenings.append(Happening.LANDED)
        return happenings

    def _accelerate(self, wanted: Point, most: float) -> None:
        x = wanted[0] - self.velocity[0]
        z = wanted[1] - self.velocity[1]
        gap = sqrt(x * x + z * z)
        if gap <= most:
            self.velocity = wanted
        else:
            self.velocity = (self.velocity[0] + x * most / gap, self.velocity[1] + z * most / gap)

    def _slide(self) -> float:
        """Returns the speed that was lost to furniture and walls."""
        before = self.spot
        x, z = self.velocity
        spot = aim = (before[0] + x * TICK, before[1] + z * TICK)
        for _ in range(4):
            spot, overlap = self._push_out(spot)
            if overlap == 0:
                break
        if spot == aim:
            self.spot = spot
            return 0.0
        if overlap > 0.01 and self._push_out(before)[1] <= 0.01:
            spot = before  # The gap ahead is too narrow.
        self.spot = spot
        speed = self.speed
        self.velocity = ((spot[0] - before[0]) / TICK, (spot[1] - before[1]) / TICK)
        if self.speed > speed:
            self.velocity = (0.0, 0.0)  # Being freed from furniture must not fling the vacuum.
        return sqrt((x - self.velocity[0]) ** 2 + (z - self.velocity[1]) ** 2)

    def _push_out(self, spot: Point) -> tuple[Point, float]:
        """A spot that overlaps less, and the deepest overlap that was found."""
        x, z = keep_inside(spot, RADIUS)
        deepest = max(abs(x - spot[0]), abs(z - spot[1]))
        for block in self._terrain.blocks_near(spot):
            distance, out_x, out_z, top = block.measure(x, z)
            overlap = (WHEELBASE if block.is_low else RADIUS) - distance
            if overlap > 1e-9 and (not block.is_low or top > self.height + _STEP):
                x += out_x * overlap
                z += out_z * overlap
                deepest = max(deepest, overlap)
        return (x, z), deepest

    def _follow_ground(self) -> float:
        """Returns the speed at which the vacuum has landed, if it has."""
        self.ground = 0.0
        for block in self._terrain.blocks_near(self.spot):
            if block.is_low:
                distance, _, _, top = block.measure(*self.spot)
                if distance < WHEELBASE and top <= self.height + _STEP:
                    self.ground = max(self.ground, top)
        if not self.is_airborne and self.height - self.ground < _STEP:
            gap = self.ground - self.height
            self.height += min(max(gap, -_CLIMB_PER_TICK), _CLIMB_PER_TICK)
            return 0.0
        self.is_airborne = True
        self.height += self._rise * TICK
        self._rise -= _GRAVITY * TICK
        if self.height > self.ground or self._rise > 0:
            return 0.0
        fall = -self._rise
        self.height = self.ground
        self._rise = 0.0
        self.is_airborne = False
        return fall


def keep_inside(spot: Point, radius: float) -> Point:
    """The nearest spot at which a disc is clear of the walls."""
    half_width = WIDTH / 2 - radius
    half_depth = DEPTH / 2 - radius
    return min(max(spot[0], -half_width), half_width), min(max(spot[1], -half_depth), half_depth)
