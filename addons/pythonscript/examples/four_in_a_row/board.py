import rules
from godot import Color, Control, InputEvent, InputEventMouseButton, Rect2, Vector2, exposed, signal

CELL = 80
COLORS = {None: Color("171a33"), 0: Color("ff7a6b"), 1: Color("ffd45e")}


@exposed
class Board(Control):
    chosen = signal(column=int)

    def __init__(self) -> None:
        self._discs: dict[rules.Cell, int] = {}

    def show_moves(self, moves: list[int]) -> None:
        self._discs = rules.discs(moves)
        self.queue_redraw()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            self.chosen.emit(int(event.position.x // CELL))

    def _draw(self) -> None:
        self.draw_rect(Rect2(Vector2.ZERO, self.size), Color("4a63c8"))
        for column in range(rules.COLUMNS):
            for row in range(rules.ROWS):
                middle = Vector2(column + 0.5, rules.ROWS - row - 0.5) * CELL
                color = COLORS[self._discs.get((column, row))]
                self.draw_circle(middle, CELL * 0.4, color, antialiased=True)
