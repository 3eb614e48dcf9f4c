"""A flat battery: the vacuum sweeps only on a cord, in arcs round one socket after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.vectors import direction, moved

LENGTH = 6.0

_PLUG_REACH = 1.0
_TICKS_TO_UNPLUG = 40


@dataclass(frozen=True, slots=True)
class Cord(Twist):
    """All of the floor must lie within `LENGTH` of a socket. It starts in the first."""

    sockets: tuple[Point, ...] = ((-4.5, 3.0), (4.5, 3.0), (4.5, -3.0), (-4.5, -3.0))

    def begin(self, site: Site) -> Play:
        return _Tether(self, site)


class _Tether(Play):
    def __init__(self, twist: Cord, site: Site) -> None:
        super().__init__(site)
        self._sockets = [site.clear_spot(spot) for spot in twist.sockets]
        for spot in self._sockets:
            self.show(Figure("markers/socket", spot))
        self._cord = self.show(Figure("cord", self._sockets[0], end=site.body.spot))
        self._rim = self.show(Figure("rim", self._sockets[0], LENGTH))
        self._strain = 0

    def advance(self, events: Sequence[Event]) -> list[Event]:
        body = self.site.body
        self._cord.end = body.spot
        for socket in self._sockets:
            is_other = self.stops_brush or socket != self._cord.spot
            if is_other and self.site.is_vacuum_at(socket, _PLUG_REACH):
                self._cord.spot = self._rim.spot = socket
                self._connect(True)
                return [Event(Happening.PLUGGED_IN, socket)]
        if self.stops_brush or self.site.is_vacuum_at(self._cord.spot, LENGTH):
            self._strain = 0
            return []
        out = direction(self._cord.spot, body.spot)
        pull = body.velocity[0] * out[0] + body.velocity[1] * out[1]
        body.velocity = moved(body.velocity, out, -max(pull, 0))
        # Swinging along a taut cord is safe. Only a steady pull straight out frees the plug.
        is_tugging = pull > 0 and body.speed < 1.2
        self._strain = self._strain + 1 if is_tugging else 0
        if self._strain < _TICKS_TO_UNPLUG and self.site.is_vacuum_at(self._cord.spot, LENGTH + 1):
            return []
        self._connect(False)
        return [Event(Happening.UNPLUGGED, body.spot)]

    def errand_to_clean(self, cell: int) -> Errand | None:
        spot = grid.point_of(cell)
        if not self.stops_brush and dist(spot, self._cord.spot) < LENGTH:
            return None
        socket = min(self._sockets, key=lambda socket: dist(socket, spot))
        if socket == self._cord.spot and not self.stops_brush:
            return None
        return Errand(lambda: socket, lambda: self._cord.spot == socket and not self.stops_brush)

    def favour(self, spot: Point) -> float:
        return 8.0 if not self.stops_brush and dist(spot, self._cord.spot) < LENGTH - 0.7 else 1.0

    def _connect(self, is_live: bool) -> None:
        self.stops_brush = not is_live
        self._cord.is_shown = self._rim.is_shown = is_live
        self._strain = 0
