"""A level made of wood: the board with its holes, planks and screws. Holes lie one unit apart."""

from godot import Node3D, PackedScene, Vector2, Vector3, export, exposed, onready, signal

from scripts.rules.jobs import Sliced
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.shape import Shape
from scripts.rules.wood_bolts.state import State
from scripts.wood_bolts import grid
from scripts.wood_bolts.fittings import Fittings
from scripts.wood_bolts.framing import RIM
from scripts.wood_bolts.plank import GROUP, Plank
from scripts.wood_bolts.screws import Screws
from scripts.wood_bolts.slab import Slab

_PLUG_REACH = 0.35
_ARRIVAL_SECONDS = 0.16


@exposed(tool=True)
class Workpiece(Node3D):
    plank_scene = export(PackedScene)
    hole_scene = export(PackedScene)
    corner_radius = export(float, default=0.42, range=(0.15, 0.5, 0.01))

    screw_locked = signal(at=Vector3)

    screws = onready(Screws, "Screws")
    fittings = onready(Fittings, "Fittings")
    _board = onready(Slab, "Board")

    def __init__(self) -> None:
        self.planks: list[Plank] = []
        self.holes: list[Node3D] = []
        self._level: Level | None = None
        self._layers: list[int] = []
        self._side_columns: int | None = None

    def prepare(self, level: Level) -> Sliced[None]:
        """Does the slow part of building a level that is likely to come next."""
        pattern: Plank = self.plank_scene.instantiate()
        try:
            for plank in level.planks:
                pattern.prepare(plank)
                yield
        finally:
            pattern.free()

    def build(self, level: Level, state: State) -> None:
        """Show a level, with the middle of its board on the parent's origin."""
        self._level = level
        for piece in [*self.planks, *self.holes]:
            piece.free()
        self._layers = sorted({plank.layer for plank in level.planks if not plank.is_marble})
        self._side_columns = None
        self.cut_board(0)
        self.holes = [self.hole_scene.instantiate() for _ in level.holes]
        for hole, cell in zip(self.holes, level.holes, strict=True):
            hole.position = Vector3(*cell, 0)
            self.add_child(hole)
        self.planks = [self.plank_scene.instantiate() for _ in level.planks]
        for index, plank in enumerate(self.planks):
            self.add_child(plank)
            plank.build(level.planks[index], index, max(self._layers, default=0))
        self.fittings.build(level, self.planks)
        self.screws.build([level.holes[hole] for hole in state.screws])
        self.rest(state, 0)

    def rest(self, state: State, seconds: float) -> None:
        """Go to a resting position from any other, in mid-motion too."""
        assert self._level is not None
        self.screws.rest([self._level.holes[hole] for hole in state.screws])
        for plank, pose in zip(self.planks, state.planks, strict=True):
            plank.rest(pose, seconds)

    def bring_home(self, plank: int, *, animated: bool) -> None:
        self.planks[plank].rest(None, _ARRIVAL_SECONDS)
        self.planks[plank].flash()
        if animated:
            self.fittings.welcome(plank)

    def layers_in_play(self) -> list[int]:
        planks = [plank for plank in self.planks if plank.is_in_group(GROUP)]
        return sorted({plank.layer for plank in planks if not plank.piece.is_marble})

    def show_layer(self, layer: int) -> tuple[int, int]:
        """Light one layer, and the marbles, which meet all. Returns its place, and the last."""
        for plank in self.planks:
            plank.spotlight(plank.layer == layer or plank.piece.is_marble)
        return self._layers.index(layer) + 1, len(self._layers)

    def has_plug_at(self, point: Vector3) -> bool:
        assert self._level is not None
        side = self._side_columns or 0
        columns, rows = range(-side, self._level.columns + side), range(self._level.rows)
        plugs = [(x, y) for x in columns for y in rows if (x, y) not in self._level.holes]
        return grid.nearest(plugs, point.x, point.y, _PLUG_REACH) is not None

    def cut_board(self, side_columns: int) -> None:
        """Make the board this many columns of plugs wider than the level, on each side."""
        assert self._level is not None
        if side_columns == self._side_columns:
            return
        self._side_columns = side_columns
        middle = (self._level.columns - 1) / 2, (self._level.rows - 1) / 2
        reach = Vector2(middle[0] + side_columns, middle[1])
        x, y = reach.x + RIM, reach.y + RIM
        outline = ((-x, -y), (x, -y), (x, y), (-x, y))
        upright_box = (0.0, 0.0, 0.0, 1.0, y - self.corner_radius, x - self.corner_radius)
        shape = Shape(middle, outline, (upright_box,), mass=0, inertia=0)
        self._board.cut(shape, self.corner_radius, self._level.holes, clearance=0.3)
        self._board.wood.set_shader_parameter("plug_reach", reach)
        self._board.position = Vector3(*middle, 0)
        self.position = -self._board.position

    def _on_screws_locked(self, at: Vector3) -> None:
        self.screw_locked.emit(at)
