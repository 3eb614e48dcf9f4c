"""Builds a level's pieces, and moves them to match any state.

A move, an undo, a redo and a resumed game all take the same path, so the scene cannot drift from
the rules. In the editor it shows the campaign level `preview_level`.
"""

from collections.abc import Callable, Iterable, Set
from functools import partial
from typing import Any

from godot import (
    Engine,
    Node,
    Node3D,
    PackedScene,
    Theme,
    Transform3D,
    Vector3,
    export,
    exposed,
    signal,
)

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.codec import bolt_name
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import (
    State,
    blockers,
    fallen_plates,
    is_won,
)
from scripts.rules.unbolt.pose import pose_of
from scripts.unbolt import measures
from scripts.unbolt.bolt import Bolt
from scripts.unbolt.campaign import load_level
from scripts.unbolt.figure_seats import facing_angle
from scripts.unbolt.figures.figure_view import FigureView
from scripts.unbolt.level_meshes import LevelMeshes
from scripts.unbolt.obstacle import Obstacle
from scripts.unbolt.parts import Parts
from scripts.unbolt.piece import Motion
from scripts.unbolt.pip import Pip
from scripts.unbolt.placement import bolt_angle, bolt_seat
from scripts.unbolt.plate import Plate
from scripts.unbolt.spindle import Spindle
from scripts.unbolt.tallies import Tallies

_PADLOCK_TURN = -0.6
"""A figure has room for a padlock to hang nearly upright."""
_MAX_BOLT_SHADOWS = 20
"""Each shadow is a draw call, which bigger contraptions need for their straps."""


@exposed(tool=True)
class Contraption(Node3D):
    plate_scene = export(PackedScene)
    bolt_scene = export(PackedScene)
    obstacle_scene = export(PackedScene)
    spindle_scene = export(PackedScene)
    figure_scene = export(PackedScene)
    pip_scene = export(PackedScene)
    tally_scene = export(PackedScene)
    models = export(list[PackedScene])
    colors = export(Theme)
    piles = export(list[Vector3])
    """Where fallen plates go: pairs of a left and a right place on the bench, used in turn."""

    sounded = signal(str)

    def __init__(self) -> None:
        self.figure: FigureView | None = None
        self.pips: dict[int, Pip] = {}
        self.plates: list[Plate] = []
        self.bolts: dict[int, Bolt] = {}
        self.obstacles: dict[int, Obstacle] = {}
        self.highlighted: Set[int] = set()
        self._spindle: Spindle | None = None
        self._focused: int | None = None
        self._motion = Motion.SNAP
        self._preview_level = 1
        self._prepared: LevelMeshes | None = None
        # The game takes its time over this. The editor has no scheduler to do so.
        self.discard: Callable[[Iterable[Node]], None] = _free_soon

    @property
    @export(int, range=(1, 99, 1))
    def preview_level(self) -> int:
        return self._preview_level

    @preview_level.setter
    def preview_level(self, number: int) -> None:
        self._preview_level = number
        if Engine.is_editor_hint() and self.is_node_ready():
            self.build(load_level(number, proven=False), State())

    def _ready(self) -> None:
        self.parts = Parts(self.models)
        if Engine.is_editor_hint():
            self.build(load_level(self._preview_level, proven=False), State())

    def prepare(self, level: Level) -> Sliced[None]:
        """Does the slow part of building a level that is likely to come next."""
        self._prepared = LevelMeshes(level, self.parts, self.colors)
        return self._prepared.make_all()

    def build(self, level: Level, state: State) -> None:
        is_prepared = self._prepared is not None and self._prepared.level == level
        made = self._prepared if is_prepared else None
        self._meshes = made or LevelMeshes(level, self.parts, self.colors)
        self.discard(self.get_children())
        self._level = level
        self.highlighted = set()
        self.figure = self._spindle = None
        if level.figure:
            self.figure = figure = _add(self.figure_scene, self)
            figure.build(level.figure.name)
            self.tallies = Tallies(level, figure, self.tally_scene)
            figure.sounded.connect(self._request_sound)
        else:
            self._spindle = spindle = _add(self.spindle_scene, self)
            spindle.fit(len(level.plates), self.parts[f"topper_{level.topper}"])
        self.plates = [self._add_plate(index) for index in range(len(level.plates))]
        self.bolts = {bolt: self._add_bolt(bolt) for bolt in level.colors}
        held = [*(strap.covers for strap in level.straps), *level.sleeves, *level.padlocks]
        self.obstacles = {bolt: self._add_obstacle(bolt) for bolt in sorted(held)}
        self.pips = {seat: self._add_pip(seat) for seat in range(len(level.seated))}
        self.show_state(state, Motion.SNAP)

    def show_state(self, state: State, motion: Motion) -> None:
        level = self._level
        self._motion = motion
        if self.figure is not None:
            self.figure.show_pose(pose_of(level, state), motion)
            self.tallies.show_state(state)
        else:
            self._show_stack(state, motion)
        for bolt, obstacle in self.obstacles.items():
            locked = level.key not in state.removed
            held = locked if bolt in level.padlocks else bool(blockers(level, state, bolt))
            obstacle.set_in_place(held, motion)
        # A bolt unscrews even with reduced motion, since that small movement answers the tap.
        bolt_motion = Motion.FULL if motion is Motion.CALM else motion
        for bolt, node in self.bolts.items():
            node.set_in_place(bolt not in state.removed, bolt_motion)
        for bolt in level.sleeves:
            self.bolts[bolt].set_sleeved(self.obstacles[bolt].in_place)
        for pip in self.pips.values():
            pip.show_state(state, motion)

    def is_hidden(self, bolt: int) -> bool:
        """Whether the figure hides this bolt, so that only its pip is seen."""
        return bolt in self.pips and self.pips[bolt].shown

    def angle_of(self, bolt: int) -> float:
        """The side from which the bolt is seen best."""
        if self.figure is None:
            return bolt_angle(self._level, bolt)
        return facing_angle(self, self.bolts[bolt])

    def highlight(self, bolts: Set[int]) -> None:
        for bolt in self.highlighted ^ bolts:
            self.bolts[bolt].set_highlighted(bolt in bolts)
        self.highlighted = bolts

    def mark_focused(self, focused: int | None) -> None:
        for bolt in (self._focused, focused):
            if bolt is not None and bolt in self.bolts:
                self.bolts[bolt].set_focused(bolt == focused)
        self._focused = focused

    def mark_hinted(self, hinted: int | None) -> None:
        for bolt, node in self.bolts.items():
            node.set_hinted(bolt == hinted)

    def refuse(self, bolt: int, blockers: Iterable[int]) -> None:
        self.bolts[bolt].refuse()
        if self.figure is not None and self.is_hidden(bolt):
            self.figure.show_cover(bolt_name(self._level, bolt))
        for blocker in blockers:
            self.bolts[blocker].flash_as_blocker()

    def set_animated(self, animated: bool) -> None:
        for node in self.bolts.values():
            node.set_animated(animated)

    def _show_stack(self, state: State, motion: Motion) -> None:
        assert self._spindle is not None
        fallen = fallen_plates(self._level, state)
        for index, plate in enumerate(self.plates):
            if index in fallen and plate.in_place:
                layer, pair = divmod(fallen.index(index), len(self.piles) // 2)
                plate.aim_at(list(self.piles)[2 * pair : 2 * pair + 2], layer)
            if index not in fallen or motion is Motion.SNAP:
                plate.settle_at(
                    measures.plate_y(index, sum(each < index for each in fallen)), motion
                )
            plate.set_in_place(index not in fallen, motion)
        self._spindle.stop_celebrating()
        if motion is Motion.FULL and is_won(self._level, state):
            self._spindle.celebrate(self.plates[0].leave_delay)

    def mount_of(self, bolt: int) -> tuple[Node3D, Transform3D]:
        """The node that carries the bolt, and the bolt's place on it."""
        level = self._level
        if self.figure is not None:
            return self.figure.seat(bolt_name(level, bolt)), Transform3D()
        return self.plates[level.plate_of(bolt)], bolt_seat(level, bolt)

    def _add_pip(self, bolt: int) -> Pip:
        pip: Pip = _add(self.pip_scene, self.mount_of(bolt)[0])
        pip.fit(self._level, bolt)
        if bolt in self.obstacles:
            pip.conceals.append(self.obstacles[bolt].body)
        if bolt == self._level.key:
            pip.conceals.append(self.bolts[bolt].key)
        return pip

    def _add_plate(self, index: int) -> Plate:
        plate: Plate = _add(self.plate_scene, self)
        paint = self.colors.get_color(self._level.plates[index].paint.value, "Plate")
        plate.fit(self._level, index, paint, self._meshes)
        plate.released.connect(partial(self._on_plate_released, plate))
        plate.arrived.connect(partial(self._request_sound, "unbolt/plate_land"))
        return plate

    def _add_bolt(self, bolt: int) -> Bolt:
        level = self._level
        carrier, seat = self.mount_of(bolt)
        node: Bolt = _add(self.bolt_scene, carrier)
        model = "stub" if level.figure else "bolt"
        node.fit(level.colors[bolt].value, seat, self.parts, bolt == level.key, model)
        if bolt in level.heavy:
            node.add_weight(self.parts)
        if level.figure or len(level.colors) + len(level.straps) > _MAX_BOLT_SHADOWS:
            node.disable_shadow()
        return node

    def _add_obstacle(self, bolt: int) -> Obstacle:
        level = self._level
        carrier, seat = self.mount_of(bolt)
        obstacle: Obstacle = _add(self.obstacle_scene, carrier)
        if strap := next((each for each in level.straps if each.covers == bolt), None):
            mesh = self._meshes.strap(strap)
        else:
            mesh = self.parts["sleeve" if bolt in level.sleeves else "padlock"]
        obstacle.fit(mesh, seat.rotated_local(Vector3.BACK, _PADLOCK_TURN) if self.figure else seat)
        if bolt in level.sleeves:
            obstacle.leave_delay = self.plates[0].leave_delay  # It goes with the plate above.
        else:
            sound = "unbolt/plate_release" if strap else "unbolt/padlock"
            obstacle.released.connect(partial(self._request_sound, sound))
        return obstacle

    def _on_plate_released(self, plate: Plate) -> None:
        self._request_sound("unbolt/plate_release")
        if self._motion is Motion.FULL:
            plate.sparkle()

    def _request_sound(self, name: str) -> None:
        self.sounded.emit(name)


def _free_soon(nodes: Iterable[Node]) -> None:
    for node in nodes:
        node.get_parent().remove_child(node)
        node.queue_free()


def _add(scene: PackedScene, parent: Node3D) -> Any:
    node = scene.instantiate()
    parent.add_child(node)
    return node
