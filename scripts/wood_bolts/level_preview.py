"""Shows a campaign level in the editor's viewport. In the running game it does nothing."""

from godot import Engine, Node3D, PackedScene, Vector3, export, exposed

from scripts.app.catalogue import find_game
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.level_file import LevelError
from scripts.wood_bolts.level_files import load_level
from scripts.wood_bolts.workpiece import Workpiece


@exposed(tool=True)
class LevelPreview(Node3D):
    workpiece_scene = export(PackedScene)

    def __init__(self) -> None:
        self._number = 1
        self._moves = 0
        self._problem = ""
        self._workpiece: Workpiece | None = None

    @property
    @export(int, default=1, range=(1, find_game("wood-bolts").levels, 1))
    def level(self) -> int:
        """The campaign level that the editor shows."""
        return self._number

    @level.setter
    def level(self, number: int) -> None:
        self._number = number
        self._refresh()

    @property
    @export(int, default=0, range=(0, 99, 1))
    def moves_played(self) -> int:
        """How far into its stored solution the level is shown."""
        return self._moves

    @moves_played.setter
    def moves_played(self, moves: int) -> None:
        self._moves = moves
        self._refresh()

    def _ready(self) -> None:
        if Engine.is_editor_hint():
            # It gets no owner, so saving the scene leaves it out.
            self._workpiece = self.workpiece_scene.instantiate()
            self.add_child(self._workpiece)
            self._refresh()

    def _get_configuration_warnings(self) -> list[str]:
        return [self._problem] if self._problem else []

    def _refresh(self) -> None:
        if self._workpiece is not None:
            self._problem = self._build(self._workpiece)
            self._workpiece.visible = not self._problem
            self.update_configuration_warnings()

    def _build(self, workpiece: Workpiece) -> str:
        try:
            level = load_level(self._number)
        except LevelError as error:
            return str(error)
        board = Board(level)
        state = board.start
        for number, move in enumerate(level.solution[: self._moves], 1):
            if reason := board.refusal(state, move):
                return f"Move {number} of the solution is refused: {reason.value}."
            state = board.after(state, move)
        workpiece.build(level, state)
        # In the game, screws float above all layers. The editor's perspective would show that.
        for index, hole in enumerate(state.screws):
            at = Vector3(*level.holes[hole], 0)
            heights = [plank.position.z for plank in workpiece.planks if plank.covers(at)]
            workpiece.screws.seat(index, max(heights, default=0.0))
        return ""
