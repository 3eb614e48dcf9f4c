"""Shows a draft with the game's own board, planks and screws."""

from collections.abc import Callable, Sequence

from godot import Node3D, Rect2, Tween, Vector3, exposed, onready

from scripts.puzzle.stage.watcher import Watcher
from scripts.puzzle.workbench import Desk
from scripts.rules.maker.tools import Brush
from scripts.rules.maker.verdict import Solvable
from scripts.rules.wood_bolts.codec import decode_level
from scripts.rules.wood_bolts.level import Level, Plank
from scripts.rules.wood_bolts.maker.draft import screw_cells
from scripts.rules.wood_bolts.screws import start_state
from scripts.rules.wood_bolts.shape import Cell
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.wood_bolts.feedback import Feedback
from scripts.wood_bolts.framing import Room, fit_board
from scripts.wood_bolts.maker.carpenter import Carpenter
from scripts.wood_bolts.maker.chalk import Chalk
from scripts.wood_bolts.maker.demonstration import Demonstration
from scripts.wood_bolts.maker.pen import Pen
from scripts.wood_bolts.stage import Stage
from scripts.wood_bolts.workpiece import Workpiece


@exposed
class WoodBoltsWorkbench(Node3D):
    _settings = autoload(Settings)
    _stage = onready(Stage, "Stage")
    _cat = onready(Watcher, "Cat")
    _workpiece = onready(Workpiece, "Workpiece")
    _feedback = onready(Feedback, "Workpiece/Feedback")
    _chalk = onready(Chalk, "Workpiece/Chalk")
    _pen = onready(Pen, "Workpiece/Pen")
    _carpenter = onready(Carpenter, "Carpenter")
    _demonstration = onready(Demonstration, "Demonstration")

    def __init__(self) -> None:
        self._area: Rect2 | None = None
        self._on_shown: Callable[[], None] = lambda: None

    def begin(self, desk: Desk) -> None:
        self._desk = desk
        self._draft: Level = desk.draft
        self._carpenter.begin(desk)

    def frame(self, area: Rect2) -> None:
        self._area = area
        room = Room(area, wide=False)
        self._stage.frame(fit_board(self._draft.columns, self._draft.rows, room), area)

    def show_draft(self, draft: Level, cause: str) -> None:
        before = self._draft
        self._draft = draft
        self._build()
        if draft.rows != before.rows:
            if self._area is not None:
                self.frame(self._area)
            self._feedback.clack(Vector3(), 5.0)
        elif cause != "opened":
            self._animate_pieces(before)
            self._animate_holes(before)
        if cause in ("undo", "redo"):
            self._cat.act("undo")

    def show_brush(self, brush: Brush) -> None:
        self._drop_gesture()
        self._chalk.show_axis(self._draft, brush.mirror)

    def mark(self, pieces: Sequence[int | Cell], cause: str) -> None:
        self._chalk.mark(self._draft, pieces, cause)
        if cause == "refused":
            self._cat.notice_refusal()

    def show_solution(self, proof: Solvable, on_done: Callable[[], None]) -> None:
        self._on_shown = on_done
        self._drop_gesture()
        self._carpenter.is_resting = True
        self._chalk.hide()
        self._demonstration.play(decode_level(proof.level))

    def stop_solution(self) -> None:
        self._demonstration.stop()
        self._carpenter.is_resting = False
        self._chalk.show()
        self._build()
        if self._is_animated:
            self._workpiece.screws.twirl()

    def _build(self) -> None:
        draft = self._draft
        self._workpiece.build(draft, start_state(draft))
        self._workpiece.fittings.magnet.set_animated(self._is_animated)
        self._chalk.show_draft(draft)
        self._pen.offer(draft)
        self.show_brush(self._desk.brush)

    def _drop_gesture(self) -> None:
        self._pen.let_go()
        self._carpenter.drop_gesture()

    def _animate_pieces(self, before: Level) -> None:
        """A new piece lands, a changed one lights up, and one that is gone falls off."""
        places = {_place_of(piece): piece for piece in before.planks}
        for index, piece in enumerate(self._draft.planks):
            earlier = places.pop(_place_of(piece), None)
            plank = self._workpiece.planks[index]
            if earlier is None or _look_of(earlier) != _look_of(piece):
                plank.flash()
                self._sound_change(earlier, piece)
            if earlier is None and self._is_animated:
                land = plank.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
                land.tween_property(plank, "scale", Vector3.ONE, 0.25).from_(Vector3.ONE * 1.15)
        for piece in places.values():
            self._chalk.drop(piece)
            self._feedback.fall()
            self._cat.notice_fall()
        if before.magnet != self._draft.magnet and self._is_animated:
            self._workpiece.fittings.magnet.jolt()

    def _sound_change(self, earlier: Plank | None, piece: Plank) -> None:
        if earlier is not None and earlier.spring != piece.spring:
            self._feedback.spring()
        elif piece.iron or piece.home is not None:
            self._feedback.arrive(piece)
        else:
            self._feedback.clack(Vector3(*piece.shape.centre, 0), 12.0 if earlier is None else 6.0)

    def _animate_holes(self, before: Level) -> None:
        old, new = screw_cells(before), screw_cells(self._draft)
        for index, cell in enumerate(new):
            if cell not in old:
                self._workpiece.screws.drive(index, cell, locks=True)
        changed = {*before.holes} ^ {*self._draft.holes} | {*old}
        for cell in sorted(changed - {*new})[:1]:
            self._feedback.select(Vector3(*cell, 0))

    def _on_carpenter_lifted(self, piece: int) -> None:
        layer = self._draft.planks[piece].layer
        self._workpiece.show_layer(layer)
        text = self.tr("It is now in layer {layer}, with the other lit planks.")
        self._desk.say(text.format(layer=layer + 1))

    def _on_demonstration_finished(self) -> None:
        self.stop_solution()
        self._on_shown()

    @property
    def _is_animated(self) -> bool:
        return not self._settings.values.reduced_motion


def _place_of(piece: Plank) -> tuple[object, ...]:
    return piece.kind, piece.points, piece.at


def _look_of(piece: Plank) -> tuple[object, ...]:
    return piece.color, piece.layer, piece.home, piece.iron, piece.spring
