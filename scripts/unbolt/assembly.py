"""The nodes of one level. They are put together outside the tree, so that it can be done ahead."""

from collections.abc import Iterator, Mapping
from typing import Any

from godot import Node3D, PackedScene, Theme, Transform3D, Vector3

from scripts.rules.unbolt.codec import bolt_name
from scripts.rules.unbolt.level import Level
from scripts.unbolt.bolt import Bolt
from scripts.unbolt.figures.figure_view import FigureView
from scripts.unbolt.level_meshes import LevelMeshes
from scripts.unbolt.obstacle import Obstacle
from scripts.unbolt.parts import Parts
from scripts.unbolt.pip import Pip
from scripts.unbolt.placement import bolt_seat
from scripts.unbolt.plate import Plate
from scripts.unbolt.spindle import Spindle

_PADLOCK_TURN = -0.6
"""A figure has room for a padlock to hang nearly upright."""
_MAX_BOLT_SHADOWS = 20
"""Each shadow is a draw call, which bigger contraptions need for their straps."""


class Assembly:
    def __init__(
        self, level: Level, scenes: Mapping[type, PackedScene], parts: Parts, colors: Theme
    ) -> None:
        self.level = level
        self.roots: list[Node3D] = []
        """These have no parent yet. Whoever takes them must free them."""
        self.figure: FigureView | None = None
        self.spindle: Spindle | None = None
        self.plates: list[Plate] = []
        self.bolts: dict[int, Bolt] = {}
        self.obstacles: dict[int, Obstacle] = {}
        self.pips: dict[int, Pip] = {}
        self._scenes = scenes
        self._parts = parts
        self._colors = colors
        self._meshes = LevelMeshes(level, parts, colors)
        self._steps = self._put_together()

    def work(self) -> Iterator[None]:
        """Goes on from wherever an earlier call was left."""
        for _ in self._steps:
            yield

    def warm_up(self) -> Iterator[None]:
        """Makes the meshes, and what picking needs of them, in smaller steps than `work` would."""
        return self._meshes.make_all()

    def mount_of(self, bolt: int) -> tuple[Node3D, Transform3D]:
        level = self.level
        if self.figure is not None:
            return self.figure.seat(bolt_name(level, bolt)), Transform3D()
        return self.plates[level.plate_of(bolt)], bolt_seat(level, bolt)

    def _put_together(self) -> Iterator[None]:
        level = self.level
        if level.figure:
            self.figure = figure = self._add(FigureView)
            yield
            figure.build(level.figure.name)
        else:
            self.spindle = spindle = self._add(Spindle)
            spindle.fit(len(level.plates), self._parts[f"topper_{level.topper}"])
        for index in range(len(level.plates)):
            yield
            self.plates.append(self._add_plate(index))
        for bolt in level.colors:
            yield
            self.bolts[bolt] = self._add_bolt(bolt)
        held = [*(strap.covers for strap in level.straps), *level.sleeves, *level.padlocks]
        for bolt in sorted(held):
            yield
            self.obstacles[bolt] = self._add_obstacle(bolt)
        for seat in range(len(level.seated)):
            yield
            self.pips[seat] = self._add_pip(seat)

    def _add(self, kind: type, parent: Node3D | None = None) -> Any:
        node = self._scenes[kind].instantiate()
        if parent is None:
            self.roots.append(node)
        else:
            parent.add_child(node)
        return node

    def _add_plate(self, index: int) -> Plate:
        plate: Plate = self._add(Plate)
        paint = self._colors.get_color(self.level.plates[index].paint.value, "Plate")
        plate.fit(self.level, index, paint, self._meshes)
        return plate

    def _add_bolt(self, bolt: int) -> Bolt:
        level = self.level
        carrier, seat = self.mount_of(bolt)
        node: Bolt = self._add(Bolt, carrier)
        model = "stub" if level.figure else "bolt"
        node.fit(level.colors[bolt].value, seat, self._parts, bolt == level.key, model)
        if bolt in level.heavy:
            node.add_weight(self._parts)
        if level.figure or len(level.colors) + len(level.straps) > _MAX_BOLT_SHADOWS:
            node.disable_shadow()
        return node

    def _add_obstacle(self, bolt: int) -> Obstacle:
        level = self.level
        carrier, seat = self.mount_of(bolt)
        obstacle: Obstacle = self._add(Obstacle, carrier)
        if strap := next((each for each in level.straps if each.covers == bolt), None):
            mesh = self._meshes.strap(strap)
        else:
            mesh = self._parts["sleeve" if bolt in level.sleeves else "padlock"]
        obstacle.fit(mesh, seat.rotated_local(Vector3.BACK, _PADLOCK_TURN) if self.figure else seat)
        if bolt in level.sleeves:
            obstacle.leave_delay = self.plates[0].leave_delay  # It goes with the plate above.
        else:
            obstacle.sound = "unbolt/plate_release" if strap else "unbolt/padlock"
        return obstacle

    def _add_pip(self, bolt: int) -> Pip:
        pip: Pip = self._add(Pip, self.mount_of(bolt)[0])
        pip.fit(self.level, bolt)
        if bolt in self.obstacles:
            pip.conceals.append(self.obstacles[bolt].body)
        if bolt == self.level.key:
            pip.conceals.append(self.bolts[bolt].key)
        return pip
