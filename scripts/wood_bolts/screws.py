"""All of a level's screws, drawn as one MultiMesh."""

from collections.abc import Sequence

from godot import (
    Basis,
    Color,
    MultiMeshInstance3D,
    PackedScene,
    Transform3D,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.rules.wood_bolts.shape import Cell
from scripts.wood_bolts.screw import Screw

_GOLDEN_ANGLE = 2.39996
_RIPPLE_SECONDS = 0.025
_SHADOW_DEPTH = -0.6


@exposed(tool=True)
class Screws(MultiMeshInstance3D):
    screw_scene = export(PackedScene)
    metals = export(list[Color])

    locked = signal(Vector3)

    _shadows = onready(MultiMeshInstance3D, "Shadows")

    def __init__(self) -> None:
        self._screws: list[Screw] = []
        self._cells: list[Cell] = []
        self._moving: set[int] = set()

    def _process(self, delta: float) -> None:
        for index in self._moving:
            self._draw(index)
        self._moving = {index for index in self._moving if self._screws[index].moving}
        self.set_process(bool(self._moving))

    def build(self, cells: Sequence[Cell]) -> None:
        for screw in self._screws:
            screw.free()
        self._screws = [self.screw_scene.instantiate() for _ in cells]
        self._cells = list(cells)
        self._moving = set()
        self.multimesh.instance_count = self._shadows.multimesh.instance_count = len(cells)
        for index, screw in enumerate(self._screws):
            self.add_child(screw)
            screw.put(Vector3(*cells[index], 0), index * _GOLDEN_ANGLE % 1.57)
            screw.locked.connect(lambda screw=screw: self.locked.emit(screw.position))
            self.multimesh.set_instance_color(index, self.metals[index % len(self.metals)])
            self._draw(index)

    def node(self, index: int) -> Screw:
        return self._screws[index]

    def seat(self, index: int, height: float) -> None:
        screw = self._screws[index]
        screw.position = Vector3(*self._cells[index], height - self.position.z)
        self._draw(index)

    def lift(self, index: int, animated: bool) -> None:
        self._wake(index).lift(Vector3(*self._cells[index], 0), animated)

    def carry(self, index: int, to: Vector3) -> None:
        screw = self._wake(index)
        screw.position = Vector3(to.x, to.y, screw.position.z)

    def twirl(self) -> None:
        """Twirl the screws that are in their holes, one after another from the top left."""
        top = max((row for _, row in self._cells), default=0)
        for index, (column, row) in enumerate(self._cells):
            self._wake(index).twirl((column + top - row) * _RIPPLE_SECONDS)

    def shake(self, index: int) -> None:
        self._wake(index).shake()

    def drive(self, index: int, cell: Cell, *, locks: bool = False) -> None:
        self._cells[index] = cell
        self._wake(index).drive_into(Vector3(*cell, 0), locks=locks)

    def rest(self, cells: Sequence[Cell]) -> None:
        for index, cell in enumerate(cells):
            if cell != self._cells[index]:
                self.drive(index, cell)

    def _wake(self, index: int) -> Screw:
        self._moving.add(index)
        self.set_process(True)
        return self._screws[index]

    def _draw(self, index: int) -> None:
        head = self._screws[index].head
        at = head.origin
        self.multimesh.set_instance_transform(index, head)
        # A lifted head's shadow stays behind on the wood, down and to the right.
        under = Vector3(at.x + 0.4 * at.z, at.y - 0.9 * at.z, _SHADOW_DEPTH)
        self._shadows.multimesh.set_instance_transform(index, Transform3D(Basis(), under))
