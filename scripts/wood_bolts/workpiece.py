"""A level made of wood: the board with its holes, planks and screws. Holes lie one unit apart."""

from godot import Node3D, PackedScene, Vector2, Vector3, export, exposed, onready, signal

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.shape import Shape
from scripts.rules.wood_bolts.state import State
from scripts.wood_bolts.plank import Plank
from scripts.wood_bolts.screws import Screws
from scripts.wood_bolts.slab import Slab


@exposed(tool=True)
class Workpiece(Node3D):
    plank_scene = export(PackedScene)
    hole_scene = export(PackedScene)
    margin = export(float, default=0.7, range=(0.5, 1.5, 0.01))
    corner_radius = export(float, default=0.42, range=(0.15, 0.5, 0.01))

    screw_locked = signal(at=Vector3)

    screws = onready(Screws, "Screws")
    _board = onready(Slab, "Board")

    def __init__(self) -> None:
        self.planks: list[Plank] = []
        self.holes: list[Node3D] = []
        self.board_size = Vector2()
        self._level: Level | None = None

    def build(self, level: Level, state: State) -> None:
        """Show a level, with the middle of its board on the parent's origin."""
        self._level = level
        for piece in [*self.planks, *self.holes]:
            piece.free()
        self._cut_board(level)
        self.holes = [self.hole_scene.instantiate() for _ in level.holes]
        for hole, cell in zip(self.holes, level.holes, strict=True):
            hole.position = Vector3(*cell, 0)
            self.add_child(hole)
        self.planks = [self.plank_scene.instantiate() for _ in level.planks]
        for index, plank in enumerate(self.planks):
            self.add_child(plank)
            plank.build(level.planks[index], index)
        self.screws.build([level.holes[hole] for hole in state.screws])
        self.rest(state, 0)

    def rest(self, state: State, seconds: float) -> None:
        """Go to a resting position from any other, in mid-motion too."""
        assert self._level is not None
        self.screws.rest([self._level.holes[hole] for hole in state.screws])
        for plank, pose in zip(self.planks, state.planks, strict=True):
            plank.rest(pose, seconds)

    def _on_screws_locked(self, at: Vector3) -> None:
        self.screw_locked.emit(at)

    def _cut_board(self, level: Level) -> None:
        middle = (level.columns - 1) / 2, (level.rows - 1) / 2
        x, y = middle[0] + self.margin, middle[1] + self.margin
        outline = ((-x, -y), (x, -y), (x, y), (-x, y))
        upright_box = (0.0, 0.0, 0.0, 1.0, y - self.corner_radius, x - self.corner_radius)
        shape = Shape(middle, outline, (upright_box,), mass=0, inertia=0)
        self._board.cut(shape, self.corner_radius, level.holes, clearance=0.3)
        self._board.position = Vector3(*middle, 0)
        self.position = -self._board.position
        self.board_size = Vector2(2 * x, 2 * y)
