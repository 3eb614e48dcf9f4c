"""Turns the pen's points into edits, with the tool in hand."""

from functools import partial

from godot import InputEvent, Node, Vector2, export, exposed, signal

from scripts.puzzle.workbench import Desk
from scripts.rules.wood_bolts.level import Home, Level, Plank, make_marble
from scripts.rules.wood_bolts.maker import tools
from scripts.rules.wood_bolts.maker.carpentry import sketch
from scripts.rules.wood_bolts.maker.draft import RefusedError, owner_at, piece_at
from scripts.rules.wood_bolts.maker.editing import both_sides
from scripts.rules.wood_bolts.maker.edits import (
    AddMarble,
    Draw,
    Edit,
    Lift,
    Mirrored,
    PlainEdit,
    SetPocket,
)
from scripts.rules.wood_bolts.maker.fitting import marble_color, resting_place
from scripts.rules.wood_bolts.maker.landings import next_pocket
from scripts.rules.wood_bolts.shape import Point
from scripts.services.autoload import autoload
from scripts.services.scheduler import Job, Scheduler
from scripts.wood_bolts.feedback import Feedback
from scripts.wood_bolts.maker.chalk import Chalk

_SLIP = 0.6  # A drag that ends this near its start was meant as a tap.


@exposed
class Carpenter(Node):
    """A plank or a marble takes two points: a drag's ends, or two taps."""

    chalk = export(Chalk)
    feedback = export(Feedback)

    lifted = signal(piece=int)

    _scheduler = autoload(Scheduler)

    def __init__(self) -> None:
        self.is_resting = False  # It makes no edits while the solution is shown.
        self._anchor: Point | None = None
        self._drag_start = Vector2()
        self._across_first: bool | None = None
        self._sketched: PlainEdit | None = None
        self._marble: Plank | None = None
        self._search: Job | None = None

    def begin(self, desk: Desk) -> None:
        self._desk = desk

    def drop_gesture(self) -> None:
        self._anchor = self._across_first = self._sketched = self._marble = None
        self.chalk.show_ghosts((), (), fits=True)
        if self._search is not None:
            self._search.cancel()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self._anchor is not None and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._on_pen_missed()

    @property
    def _draft(self) -> Level:
        draft: Level = self._desk.draft
        return draft

    def _on_pen_tapped(self, at: Vector2) -> None:
        tool = self._desk.brush.tool
        if self.is_resting:
            return
        if self._anchor is not None:
            self._finish(at)
        elif tool == tools.PLANK:
            self._start(at)
            self._desk.say(self.tr("Now choose the plank's other end."))
        elif tool == tools.MARBLE:
            self._start(at)
        elif tool == tools.PLATE:
            self._seek_pocket((at.x, at.y))
        elif (edit := tools.tap_edit(self._draft, self._desk.brush, (at.x, at.y))) is None:
            self.feedback.put_down()
        elif self._desk.edit(self._sided(edit)) and isinstance(edit, Lift):
            self.lifted.emit(edit.piece)

    def _on_pen_pressed(self, at: Vector2) -> None:
        self._drag_start = at
        if self._desk.brush.tool == tools.PLANK and not self.is_resting:
            self._start(at)

    def _on_pen_moved(self, to: Vector2) -> None:
        if self._anchor is not None and (edit := self._edit_to(to)) != self._sketched:
            self._sketch(edit)

    def _on_pen_lifted(self, at: Vector2) -> None:
        if at.distance_to(self._drag_start) < _SLIP:
            if self._desk.brush.tool == tools.PLANK:
                self.drop_gesture()
            self._on_pen_tapped(self._drag_start)
        elif self._anchor is not None:
            self._finish(at)

    def _on_pen_missed(self) -> None:
        if self._anchor is not None:
            self.drop_gesture()
            self.feedback.put_down()
            self._desk.say("")

    def _start(self, at: Vector2) -> None:
        self.drop_gesture()
        if self._desk.brush.tool == tools.PLANK:
            self._anchor = tools.nearest_cell(self._draft, (at.x, at.y))
            self._sketch(self._edit_to(at))
            return
        point = tools.nearest_half(self._draft, (at.x, at.y))
        try:
            rest = resting_place(self._draft, point)
        except RefusedError:
            self._desk.edit(AddMarble(point, point))  # The desk shows the same refusal.
            return
        self._anchor = point
        self._marble = make_marble(marble_color(self._draft), rest, rest)
        self.chalk.show_ghosts([self._marble], (), fits=True)
        self.feedback.ring(10.0, glassy=True)
        self._desk.say(self.tr("Now choose the place of its cup."))

    def _edit_to(self, to: Vector2) -> Draw | AddMarble:
        assert self._anchor is not None
        if self._marble is not None:
            return AddMarble(self._anchor, tools.nearest_half(self._draft, (to.x, to.y)))
        start = tools.nearest_cell(self._draft, self._anchor)
        end = tools.nearest_cell(self._draft, (to.x, to.y))
        # A corner lies where the stroke last ran straight, so an L can simply be traced.
        if start != end and (start[0] == end[0] or start[1] == end[1]):
            self._across_first = start[1] == end[1]
        return tools.stroke_edit(self._desk.brush, start, end, bool(self._across_first))

    def _sketch(self, edit: Draw | AddMarble) -> None:
        self._sketched = edit
        if isinstance(edit, AddMarble):
            assert self._marble is not None
            self.chalk.show_ghosts([self._marble], [edit.cup], fits=True)
            return
        sides = both_sides(self._draft, edit) if self._desk.brush.mirror else [edit]
        planks = [sketch(side) for side in sides if isinstance(side, Draw)]
        self.chalk.show_ghosts(planks, (), self._desk.objection(self._sided(edit)) is None)
        self.feedback.put_down()

    def _finish(self, at: Vector2) -> None:
        edit = self._edit_to(at)
        # A marble keeps waiting if its cup is refused.
        if self._desk.edit(self._sided(edit)) or isinstance(edit, Draw):
            self.drop_gesture()

    def _seek_pocket(self, point: Point) -> None:
        draft = self._draft
        piece = piece_at(draft, point)
        piece = owner_at(draft, point) if piece is None else piece
        self.drop_gesture()
        self.feedback.put_down()
        if piece is not None and not draft.planks[piece].is_marble:
            self.chalk.mark(draft, [piece], "changed")
            found = partial(self._on_pocket_found, piece)
            self._search = self._scheduler.run(next_pocket(draft, piece), found, self, urgent=True)

    def _on_pocket_found(self, piece: int, pocket: Home | None) -> None:
        plank = self._draft.planks[piece]
        if pocket is None and plank.iron:
            self._desk.say(self.tr("Iron can have neither a pocket nor a spring."))
        elif pocket is None and plank.home is None:
            self.feedback.deny()
            self._desk.say(
                self.tr("It has nowhere to land. Drill holes where screws can catch it.")
            )
        else:
            self._desk.edit(self._sided(SetPocket(piece, pocket)))

    def _sided(self, edit: PlainEdit) -> Edit:
        return Mirrored(edit) if self._desk.brush.mirror else edit
