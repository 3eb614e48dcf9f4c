"""The buttons for what belongs to a whole stack: its plates, their seats and its topper."""

from collections.abc import Callable

from godot import Label, PanelContainer, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.edits import AddPlate, Edit, RemovePlate, SetColumns, SetTopper
from scripts.rules.unbolt.parts import Topper


@exposed
class PlateStrip(PanelContainer):
    _plates = onready(Label, "%PlateCount")
    _seats = onready(Label, "%SeatCount")

    def __init__(self) -> None:
        self.make: Callable[[Edit], object] = lambda _edit: None

    def show_draft(self, draft: Level) -> None:
        self._draft = draft
        if draft.plates:
            self._plates.text = str(len(draft.plates))
            self._seats.text = str(draft.columns)

    def _on_fewer_plates_pressed(self) -> None:
        self.make(RemovePlate(len(self._draft.plates) - 1))

    def _on_more_plates_pressed(self) -> None:
        self.make(AddPlate())

    def _on_fewer_seats_pressed(self) -> None:
        self.make(SetColumns(self._draft.columns - 1))

    def _on_more_seats_pressed(self) -> None:
        self.make(SetColumns(self._draft.columns + 1))

    def _on_topper_pressed(self) -> None:
        toppers = list(Topper)
        self.make(SetTopper(toppers[(toppers.index(self._draft.topper) + 1) % len(toppers)]))
