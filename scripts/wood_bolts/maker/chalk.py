"""What the maker draws over the wood: the piece in the making, faults, and hidden holes."""

from collections.abc import Sequence
from dataclasses import replace

from godot import Color, Node3D, PackedScene, Vector3, export, exposed, onready

from scripts.rules.wood_bolts import level
from scripts.rules.wood_bolts.overlap import clears_screw
from scripts.rules.wood_bolts.shape import SCREW_RADIUS, Cell, Point, Shape, marble_shape
from scripts.rules.wood_bolts.state import Pose
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.wood_bolts.maker.outline import Outline
from scripts.wood_bolts.plank import GROUP, Plank

_COLORS = {"fault": Color("e8283c"), "refused": Color("e8283c"), "changed": Color("7b4dff")}
_BRIEF_SECONDS = {"refused": 0.8, "changed": 2.0}
_FINE = Color("ffc400")
_HIDDEN = Color("45304f")
_GHOST_LAYER = 3
_AXIS_HEIGHT = 0.004


@exposed
class Chalk(Node3D):
    outline_scene = export(PackedScene)
    plank_scene = export(PackedScene)

    _settings = autoload(Settings)
    _faults = onready(Node3D, "Faults")
    _brief = onready(Node3D, "Brief")
    _hidden = onready(Node3D, "Hidden")
    _ghosts = onready(Node3D, "Ghosts")
    _axis = onready(Node3D, "Axis")

    def show_draft(self, draft: level.Level) -> None:
        """Holes under the wood get a dashed ring, since their maker must know of them."""
        _clear(self._hidden)
        _clear(self._brief)
        for cell in draft.holes:
            solid = (p for p in draft.planks if not p.is_marble and cell not in p.holes)
            if not all(clears_screw(plank, cell) for plank in solid):
                ring = replace(marble_shape(cell), radius=SCREW_RADIUS - 0.04)
                self._add_outline(self._hidden).surround(ring, _HIDDEN, lively=False, dashed=True)

    def show_axis(self, draft: level.Level, shown: bool) -> None:
        self._axis.visible = shown
        self._axis.position = Vector3((draft.columns - 1) / 2, (draft.rows - 1) / 2, _AXIS_HEIGHT)
        self._axis.scale = Vector3(1, draft.rows + 0.4, 1)

    def mark(self, draft: level.Level, pieces: Sequence[int | Cell], cause: str) -> None:
        holder = self._faults if cause == "fault" else self._brief
        _clear(holder)
        for piece in pieces:
            shape = draft.planks[piece].shape if isinstance(piece, int) else marble_shape(piece)
            outline = self._add_outline(holder)
            outline.surround(shape, _COLORS[cause], self._is_animated)
            if cause in _BRIEF_SECONDS:
                outline.fade_out(_BRIEF_SECONDS[cause])

    def show_ghosts(
        self, pieces: Sequence[level.Plank], rings: Sequence[Point], fits: bool
    ) -> None:
        """The pieces hover over the board. Their line turns red where they cannot be laid."""
        _clear(self._ghosts)
        shapes: list[Shape] = [marble_shape(ring) for ring in rings]
        for piece in pieces:
            self._add_plank(self._ghosts, replace(piece, layer=_GHOST_LAYER))
            shapes.append(piece.shape)
        for shape in shapes:
            color = _FINE if fits else _COLORS["refused"]
            self._add_outline(self._ghosts).surround(shape, color, self._is_animated, not fits)

    def drop(self, piece: level.Plank) -> None:
        """A piece that is taken away falls off the board."""
        if self._is_animated:
            plank = self._add_plank(self, piece)
            plank.rest(None, plank.drop_seconds)
            plank.visibility_changed.connect(plank.queue_free)

    @property
    def _is_animated(self) -> bool:
        return not self._settings.values.reduced_motion

    def _add_plank(self, holder: Node3D, piece: level.Plank) -> Plank:
        plank: Plank = self.plank_scene.instantiate()
        holder.add_child(plank)
        plank.build(replace(piece, home=None), 0, 2 * piece.layer)
        plank.rest(Pose(*piece.shape.centre, 1.0, 0.0, 0), 0)
        plank.remove_from_group(GROUP)
        return plank

    def _add_outline(self, holder: Node3D) -> Outline:
        outline: Outline = self.outline_scene.instantiate()
        holder.add_child(outline)
        return outline


def _clear(holder: Node3D) -> None:
    for child in holder.get_children():
        child.free()
