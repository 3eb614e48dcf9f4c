"""Builds the contraption anew for a changed draft, and plays the change: pieces come and go."""

from godot import Node, Node3D, Tween, Vector3, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.bolts import hardware_on, strap_over
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import State
from scripts.rules.unbolt.pose import pose_of
from scripts.unbolt import measures
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.piece import Motion, Piece

_PITCHES = dict(zip(Color, (1.0, 1.122, 1.26, 1.498, 1.682), strict=True))
"""Each colour has a note of a pentatonic scale, so that painting plays a tune."""
_LINGER_SECONDS = 0.8
_DROP = 1.1


@exposed
class Rebuilding(Node):
    _contraption = onready(Contraption, "%Contraption")
    _leaving = onready(Node3D, "%Leaving")

    def __init__(self) -> None:
        self.touched: list[int] = []
        """The seats at which the last change happened."""

    def change(self, old: Level, new: Level, animated: bool) -> tuple[str, float]:
        """Both have the same figure, or none. Returns the sound of the change, and its pitch."""
        same_seats = [len(each.bolts) for each in old.plates] == [len(p.bolts) for p in new.plates]
        seats = sorted({*old.colors, *new.colors}) if same_seats else []
        painted = [seat for seat in seats if old.colors.get(seat) != new.colors.get(seat)]
        refitted = [seat for seat in seats if _fittings(old, seat) != _fittings(new, seat)]
        self.touched = painted or refitted
        if animated:
            self._send_off(old, new, painted, refitted)
        self._contraption.build(new, State())
        if animated:
            self._bring_on(new, painted, refitted)
            self._move_frame(old, new)
        if painted:
            color = new.colors.get(painted[0])
            return "unbolt/unscrew", 0.8 if color is None else _PITCHES[color]
        if refitted:
            return "unbolt/padlock", 1.0
        if len(new.plates) < len(old.plates):
            return "unbolt/plate_release", 1.0
        return "unbolt/plate_land" if old.plates != new.plates else "unbolt/tool_select", 1.0

    def _send_off(self, old: Level, new: Level, painted: list[int], refitted: list[int]) -> None:
        contraption = self._contraption
        for seat in refitted:
            if seat in contraption.obstacles:
                self._let_go(contraption.obstacles[seat])
        for seat in painted:
            if seat not in new.colors:
                self._let_go(contraption.bolts[seat])
        if len(new.plates) == len(old.plates) - 1:
            plate = contraption.plates[_first_difference(old, new)]
            for piece in (*contraption.bolts.values(), *contraption.obstacles.values()):
                if piece.get_parent() == plate:
                    piece.set_in_place(False, Motion.SNAP)
            for child in plate.get_children():
                if child.is_in_group("sockets"):
                    child.queue_free()
            plate.aim_at(list(contraption.piles)[:2], 0)
            self._let_go(plate)

    def _let_go(self, piece: Piece) -> None:
        """It outlives the old contraption for as long as it takes to fly off."""
        carrier: Node3D = piece.get_parent()
        holder = Node3D.new()
        self._leaving.add_child(holder)
        holder.global_transform = carrier.global_transform
        piece.reparent(holder, False)
        piece.leave_delay = 0.0
        piece.set_in_place(False, Motion.FULL)
        holder.create_tween().tween_callback(holder.queue_free).set_delay(_LINGER_SECONDS)

    def _bring_on(self, new: Level, painted: list[int], refitted: list[int]) -> None:
        contraption = self._contraption
        for seat in {*painted, *refitted} & new.colors.keys():
            is_held = seat not in painted and seat in contraption.obstacles
            piece = contraption.obstacles[seat] if is_held else contraption.bolts[seat]
            piece.set_in_place(False, Motion.SNAP)
            piece.set_in_place(True, Motion.FULL)
            if contraption.is_hidden(seat):
                bounce(contraption.pips[seat], Vector3.ONE * 1.7)

    def _move_frame(self, old: Level, new: Level) -> None:
        contraption = self._contraption
        if contraption.figure is not None:
            contraption.figure.show_pose(pose_of(old, State()), Motion.SNAP)
            contraption.figure.show_pose(pose_of(new, State()), Motion.FULL)
            return
        grown = len(new.plates) - len(old.plates)
        first = _first_difference(old, new)
        for index, plate in enumerate(contraption.plates):
            if grown and index >= first:
                rise = _DROP if grown > 0 else measures.PLATE_SPACING
                fall = plate.create_tween().set_trans(Tween.TRANS_BOUNCE).set_ease(Tween.EASE_OUT)
                fall.tween_property(plate, "position:y", plate.position.y, 0.45)
                plate.position += Vector3(0, rise, 0)
            elif not grown and _looks(old, index) != _looks(new, index):
                width = 1.15 * old.plates[index].radius / new.plates[index].radius
                bounce(plate, Vector3(width, 0.7, width))
        if grown or old.topper != new.topper:
            bounce(contraption.find_child("Topper", True, False), Vector3(1.4, 0.3, 1.4))


def bounce(node: Node3D, start: Vector3) -> None:
    node.scale = start
    spring = node.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
    spring.tween_property(node, "scale", Vector3.ONE, 0.6)


def _fittings(draft: Level, seat: int) -> object:
    return hardware_on(draft, seat), strap_over(draft, seat)


def _looks(draft: Level, index: int) -> object:
    plate = draft.plates[index]
    return plate.radius, plate.shape, plate.paint, len(plate.bolts)


def _first_difference(old: Level, new: Level) -> int:
    shared = min(len(old.plates), len(new.plates))
    return next((n for n in range(shared) if old.plates[n] != new.plates[n]), shared)
