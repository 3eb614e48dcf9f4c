from collections.abc import Iterable
from functools import partial
from math import cos, dist, sin

from godot import (
    CPUParticles3D,
    Node3D,
    PackedScene,
    PackedVector3Array,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.purr_clean.mess import Mess
from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.visits import Visit
from scripts.services.autoload import autoload
from scripts.services.sound import Sound

_HALO = [Vector3(0.55 * cos(2.4 * n), 0.3 + 0.07 * n, 0.55 * sin(2.4 * n)) for n in range(12)]
_OUT_OF_SIGHT = Vector3(0, -50, 0)


@exposed
class Litter(Node3D):
    """The mess that is left in the room."""

    mess = export(PackedScene)

    collected = signal(index=int)

    _sound = autoload(Sound)
    _sparkles = onready(CPUParticles3D, "Sparkles")

    def __init__(self) -> None:
        self._pieces: dict[int, Mess] = {}
        self._count = 0

    def strew(self, cleaning: Cleaning, visit: Visit) -> None:
        self.remove(list(self._pieces))
        self._plan = cleaning.terrain.plan
        for index, spot in enumerate(visit.mess_spots(cleaning.open_floor)):
            if index not in visit.cleaned:
                piece: Mess = self.mess.instantiate()
                self.add_child(piece)
                piece.lay(visit.job.mess[index], spot)
                piece.swallowed.connect(partial(self._collect, index))
                self._pieces[index] = piece
        self._count = len(visit.job.mess)
        self._place_sparkles()
        self._sparkles.restart()

    def remove(self, indices: Iterable[int]) -> None:
        for index in indices:
            if (piece := self._pieces.pop(index, None)) is not None:
                self.remove_child(piece)
                piece.queue_free()
                self._place_sparkles()

    def attract(self, vacuum: Vacuum) -> None:
        spot = vacuum.spot
        for piece in self._pieces.values():
            if not piece.is_pulled and self._plan.can_pick_up(spot, piece.spot):
                piece.pull_into(vacuum.nozzle)
                self._place_sparkles()
                self._sound.play("purr_clean/pickup")

    def nearest(self, spot: Point) -> Mess | None:
        waiting = (piece for piece in self._pieces.values() if not piece.is_pulled)
        return min(waiting, key=lambda piece: dist(piece.spot, spot), default=None)

    def finish_pulls(self) -> None:
        for index in [index for index, piece in self._pieces.items() if piece.is_pulled]:
            self._collect(index)

    def _place_sparkles(self) -> None:
        """All pieces share one emitter, and so one draw call.

        The share of a piece that is gone rises under the floor, since a new amount restarts it.
        """
        waiting = [piece.position for piece in self._pieces.values() if not piece.is_pulled]
        middles = waiting + [_OUT_OF_SIGHT] * (self._count - len(waiting))
        points = [middle + offset for middle in middles for offset in _HALO]
        self._sparkles.emission_points = PackedVector3Array(points)

    def _collect(self, index: int) -> None:
        self.remove([index])
        self.collected.emit(index)
