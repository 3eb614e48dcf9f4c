"""The player's hand: what it points at, which screw it holds, and where that screw may go."""

from collections.abc import Sequence

from godot import InputEvent, Node3D, Vector3, export, exposed, onready, signal

from scripts.rules.wood_bolts.shape import Cell
from scripts.rules.wood_bolts.state import Move, State
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.ui.presses import is_press
from scripts.wood_bolts.cursor import Cursor
from scripts.wood_bolts.feedback import Feedback
from scripts.wood_bolts.marks import Marks
from scripts.wood_bolts.picker import Picker
from scripts.wood_bolts.workpiece import Workpiece

_HINTED = "hinted"
_LAYER_STEPS = {"previous_tool": -1, "next_tool": 1}


@exposed
class Hand(Node3D):
    workpiece = export(Workpiece)
    feedback = export(Feedback)

    reached = signal(hole=int)
    grip_changed = signal()
    struck_wood = signal()
    struck_plug = signal()
    showed_layer = signal(layer=int, layers=int)
    asked_about = signal(plank=int)

    _settings = autoload(Settings)
    _cursor = onready(Cursor, "Cursor")
    _marks = onready(Marks, "Marks")
    _picker = onready(Picker, "Picker")

    def __init__(self) -> None:
        self.held: int | None = None
        """The hole of the lifted screw."""
        self._cells: Sequence[Cell] = ()
        self._screws: list[int] = []
        self._open: Sequence[int] = ()
        self._hint: Move | None = None
        self._state: State | None = None
        self._lit_layer = -1

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.held is not None and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.toggle(self.held)
        for action, step in _LAYER_STEPS.items():
            if self._screws and is_press(event, action):
                self.get_viewport().set_input_as_handled()
                self._show_next_layer(step)

    def reset(self, cells: Sequence[Cell]) -> None:
        self._cells = cells
        self.held = None
        self._state = None
        self._lit_layer = -1
        self._picker.let_go()

    def offer(self, state: State, open_holes: Sequence[int]) -> None:
        if state.won:
            self._lower_held_screw()
        self._screws = [] if state.won else list(state.screws)
        self._open = open_holes
        self._state = state
        self._show_choices()

    def has_screw_at(self, hole: int) -> bool:
        return hole in self._screws

    def toggle(self, hole: int) -> None:
        """Lift the screw in this hole, or put it back if it is the lifted one."""
        again = hole == self.held
        self._lower_held_screw()
        if again:
            self.feedback.put_down()
        else:
            self.held = hole
            self.workpiece.screws.lift(self._screws.index(hole), self._is_animated)
            self.feedback.select(Vector3(*self._cells[hole], 0))
        self._show_choices()
        self.grip_changed.emit()

    def put_down(self) -> None:
        self._lower_held_screw()
        self._show_choices()

    def drive(self, move: Move) -> None:
        screw = self._screws.index(move.source)
        self.workpiece.screws.drive(screw, self._cells[move.target], locks=True)
        # Which holes are open is not known until the planks' resting places are.
        self._screws[screw] = move.target
        self._open = ()
        self.held = None
        self._show_choices()

    def refuse(self, blockers: Sequence[int]) -> None:
        assert self.held is not None
        self.workpiece.screws.shake(self._screws.index(self.held))
        self.feedback.deny()
        for plank in blockers:
            self.workpiece.planks[plank].flash()

    def show_what_can_be_lifted(self) -> None:
        """Twirl the screws, after a tap on an empty hole with no screw in hand."""
        self.feedback.put_down()
        if self._is_animated:
            self.workpiece.screws.twirl()

    def point(self, move: Move | None) -> None:
        self._hint = move
        for node in self.get_tree().get_nodes_in_group(_HINTED):
            node.remove_from_group(_HINTED)
        if move is None:
            self._marks.stop_pointing()
            return
        if self.held != move.source:
            self._lower_held_screw()
        self.workpiece.screws.node(self._screws.index(move.source)).add_to_group(_HINTED)
        self.workpiece.holes[move.target].add_to_group(_HINTED)
        self._marks.point(self._cells[move.source], self._cells[move.target])
        self._show_choices()

    def _lower_held_screw(self) -> None:
        if self.held is not None:
            self._picker.let_go()
            self.workpiece.screws.drive(self._screws.index(self.held), self._cells[self.held])
            self.held = None

    def _show_choices(self) -> None:
        holding = self.held is not None
        targets = self._open if holding else ()
        stops = self._screws if self.held is None else [*targets, self.held]
        self._marks.set_animated(self._is_animated)
        self.workpiece.fittings.magnet.set_animated(self._is_animated)
        if self._state is not None:
            self.workpiece.fittings.foretell_swings(self._state, self.held)
        self._marks.ring([self._cells[hole] for hole in targets])
        self._picker.offer(self._cells if self._screws else (), self._screws, targets)
        suggested = None
        if self._hint and self.held in (None, self._hint.source):
            suggested = self._cells[self._hint.target if holding else self._hint.source]
        self._cursor.offer([self._cells[hole] for hole in stops], suggested)

    def _show_next_layer(self, step: int) -> None:
        layers = self.workpiece.layers_in_play()[::step]
        further = [layer for layer in layers if (layer - self._lit_layer) * step > 0]
        if layers:
            self._show_layer((further or layers)[0])

    def _show_layer(self, layer: int) -> None:
        self._lit_layer = layer
        self.feedback.put_down()
        self.showed_layer.emit(*self.workpiece.show_layer(layer))

    def _show_homes(self, planks: Sequence[int]) -> None:
        """Pair pieces with their home, by lighting both."""
        self.feedback.put_down()
        for plank in planks:
            self.workpiece.planks[plank].flash()
        if self._is_animated:
            self.workpiece.fittings.welcome(planks[0])
        self.asked_about.emit(planks[0])

    def _on_picker_picked(self, hole: int) -> None:
        self.reached.emit(hole)

    def _on_picker_missed(self, at: Vector3) -> None:
        if not self._screws:
            return  # The level is won, or none has been opened.
        planks = [i for i, plank in enumerate(self.workpiece.planks) if plank.covers(at)]
        marbles = [index for index in planks if self.workpiece.planks[index].piece.is_marble]
        if marbles and self.held is None:
            self._show_homes(marbles)
        elif planks and self.held is None:
            self._show_layer(max(self.workpiece.planks[index].layer for index in planks))
        elif planks:
            self.refuse(planks)
            self.struck_wood.emit()
        else:
            if self.held is not None:
                self.toggle(self.held)
            if owners := self.workpiece.fittings.owners_at(at):
                self._show_homes(owners)
            elif self.workpiece.has_plug_at(at):
                self.struck_plug.emit()

    def _on_picker_grabbed(self, hole: int) -> None:
        if hole != self.held:
            self.toggle(hole)

    def _on_picker_carried(self, to: Vector3) -> None:
        if self.held is not None:
            self.workpiece.screws.carry(self._screws.index(self.held), to)

    def _on_picker_released(self) -> None:
        if self.held is not None:
            self.workpiece.screws.lift(self._screws.index(self.held), self._is_animated)

    def _on_cursor_pressed(self, column: int, row: int) -> None:
        self.reached.emit(self._cells.index((column, row)))

    @property
    def _is_animated(self) -> bool:
        return not self._settings.values.reduced_motion
