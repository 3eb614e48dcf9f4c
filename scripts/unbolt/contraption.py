"""Shows a level's pieces, and moves them to match any state.

A move, an undo, a redo and a resumed game all take the same path, so the scene cannot drift from
the rules. In the editor it shows the campaign level `preview_level`.
"""

from collections.abc import Callable, Iterable, Set
from functools import partial
from itertools import chain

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
from scripts.unbolt.assembly import Assembly
from scripts.unbolt.bolt import Bolt
from scripts.unbolt.campaign import load_level
from scripts.unbolt.figure_seats import facing_angle
from scripts.unbolt.figures.figure_view import FigureView
from scripts.unbolt.obstacle import Obstacle
from scripts.unbolt.parts import Parts
from scripts.unbolt.piece import Motion
from scripts.unbolt.pip import Pip
from scripts.unbolt.placement import bolt_angle
from scripts.unbolt.plate import Plate
from scripts.unbolt.spindle import Spindle
from scripts.unbolt.tallies import Tallies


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
        self._next: Assembly | None = None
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
        assembly = self._assembly_for(level)
        for step in chain(assembly.warm_up(), assembly.work()):
            yield step
            if assembly is not self._next:
                return

    def build(self, level: Level, state: State) -> None:
        built = self._assembly_for(level)
        for _ in built.work():
            pass
        self._next = None
        self.discard(self.get_children())
        for node in built.roots:
            self.add_child(node)
        self._built, self._level = built, level
        self.highlighted = set()
        self.figure, self._spindle, self.plates = built.figure, built.spindle, built.plates
        self.bolts, self.obstacles, self.pips = built.bolts, built.obstacles, built.pips
        if self.figure is not None:
            self.tallies = Tallies(level, self.figure, self.tally_scene)
        self._listen_for_sounds()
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
        return self._built.mount_of(bolt)

    def _assembly_for(self, level: Level) -> Assembly:
        if self._next is None or self._next.level != level:
            self._drop_next()
            scenes: dict[type, PackedScene] = {
                Bolt: self.bolt_scene,
                FigureView: self.figure_scene,
                Obstacle: self.obstacle_scene,
                Pip: self.pip_scene,
                Plate: self.plate_scene,
                Spindle: self.spindle_scene,
            }
            self._next = Assembly(level, scenes, self.parts, self.colors)
        return self._next

    def _drop_next(self) -> None:
        if self._next is not None:
            for node in self._next.roots:
                node.free()
            self._next = None

    def _exit_tree(self) -> None:
        self._drop_next()

    def _listen_for_sounds(self) -> None:
        if self.figure is not None:
            self.figure.sounded.connect(self._request_sound)
        for plate in self.plates:
            plate.released.connect(partial(self._on_plate_released, plate))
            plate.arrived.connect(partial(self._request_sound, "unbolt/plate_land"))
        for obstacle in self.obstacles.values():
            if obstacle.sound:
                obstacle.released.connect(partial(self._request_sound, obstacle.sound))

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
