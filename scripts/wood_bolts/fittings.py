"""What hardware adds to the board itself: pockets, cups, the magnet and the springs' arrows."""

from collections.abc import Sequence

from godot import Node3D, PackedScene, Vector3, export, exposed, onready

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.state import State
from scripts.wood_bolts.magnet import Magnet
from scripts.wood_bolts.plank import Plank
from scripts.wood_bolts.pocket import Pocket
from scripts.wood_bolts.swing import Swing


@exposed(tool=True)
class Fittings(Node3D):
    pocket_scene = export(PackedScene)
    swing_scene = export(PackedScene)

    magnet = onready(Magnet, "Magnet")

    def __init__(self) -> None:
        self._pockets: dict[int, Pocket] = {}
        self._swings: dict[int, Swing] = {}

    def build(self, level: Level, planks: Sequence[Plank]) -> None:
        self._level = level
        for node in [*self._pockets.values(), *self._swings.values()]:
            node.free()
        self._pockets = {}
        self._swings = {}
        self.magnet.mount(level)
        for index, plank in enumerate(level.planks):
            if plank.home is not None:
                pocket = self._pockets[index] = self.pocket_scene.instantiate()
                self.add_child(pocket)
                pocket.cut(level, plank, planks[index].stain)
            if plank.spring:
                self._swings[index] = self.swing_scene.instantiate()
                self.add_child(self._swings[index])
            if plank.iron:
                planks[index].seat = self.magnet.seat_for(level, index)

    def owners_at(self, point: Vector3) -> list[int]:
        """The pieces whose home lies at this point."""
        if self.magnet.covers(point):
            return [index for index, plank in enumerate(self._level.planks) if plank.iron]
        return [index for index, pocket in self._pockets.items() if pocket.covers(point)][-1:]

    def welcome(self, plank: int) -> None:
        if plank in self._pockets:
            self._pockets[plank].ripple()
        else:
            self.magnet.jolt()

    def foretell_swings(self, state: State, held: int | None) -> None:
        for index, swing in self._swings.items():
            swing.foretell(self._level, self._level.planks[index], state.planks[index], held)
