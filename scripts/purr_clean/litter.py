from collections.abc import Iterable
from functools import partial
from math import dist

from godot import Node3D, PackedScene, export, exposed, signal

from scripts.purr_clean.mess import Mess
from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.visits import Visit
from scripts.services.autoload import autoload
from scripts.services.sound import Sound


@exposed
class Litter(Node3D):
    """The mess that is left in the room."""

    mess = export(PackedScene)

    collected = signal(index=int)

    _sound = autoload(Sound)

    def __init__(self) -> None:
        self._pieces: dict[int, Mess] = {}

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

    def remove(self, indices: Iterable[int]) -> None:
        for index in indices:
            if (piece := self._pieces.pop(index, None)) is not None:
                self.remove_child(piece)
                piece.queue_free()

    def attract(self, vacuum: Vacuum) -> None:
        spot = vacuum.spot
        for piece in self._pieces.values():
            if not piece.is_pulled and self._plan.can_pick_up(spot, piece.spot):
                piece.pull_into(vacuum.nozzle)
                self._sound.play("purr_clean/pickup")

    def nearest(self, spot: Point) -> Mess | None:
        waiting = (piece for piece in self._pieces.values() if not piece.is_pulled)
        return min(waiting, key=lambda piece: dist(piece.spot, spot), default=None)

    def finish_pulls(self) -> None:
        for index in [index for index, piece in self._pieces.items() if piece.is_pulled]:
            self._collect(index)

    def _collect(self, index: int) -> None:
        self.remove([index])
        self.collected.emit(index)
