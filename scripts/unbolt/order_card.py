"""The cat's order, its dish of spares, and the toy that it builds as the bolts arrive."""

import math
from dataclasses import dataclass

from godot import (
    Color,
    Control,
    Node3D,
    PanelContainer,
    Rect2,
    Texture2D,
    Vector2,
    export,
    exposed,
    load,
    onready,
    signal,
    smoothstep,
)

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State
from scripts.rules.unbolt.pose import Delivery, delivery_of
from scripts.unbolt import project_sheet
from scripts.unbolt.piece import Motion
from scripts.unbolt.token_sheet import Mark, frame_of
from scripts.unbolt.tokens import draw_token

_FLIGHT_SECONDS = 0.45
_HOP_SECONDS = 0.3
_ALARM_SECONDS = 0.5
_TOKEN_SIZE = 25.0
_NEXT_SIZE = 34.0
_SLOT_SIZE = 32.0
_BESIDE_DISH = 40.0
_GIFT_SECONDS = 0.9
_GIFT_OFFSET = Vector2(-62, -18)
_ROOMY_WIDTH = 240.0
_LEAST_PITCH = 16.0
_BLUEPRINT = Color(0.3, 0.45, 0.9, 0.22)


@dataclass(slots=True)
class _Flight:
    start: Vector2
    age: float = 0.0


@exposed
class OrderCard(PanelContainer):
    """Its empty controls only mark places. All is drawn on one canvas, so bolts can fly between."""

    tokens = export(Texture2D)
    cat = export(Texture2D)

    fitted = signal()
    """A bolt has reached the toy."""

    _toy = onready(Control, "%Toy")
    _queue = onready(Control, "%Queue")
    _dish = onready(Control, "%Dish")
    _canvas = onready(Control, "%Canvas")

    def __init__(self) -> None:
        self.delivery = Delivery((), ())
        self.recipient: Node3D | None = None
        """The finished toy flies to it."""
        self._gift = 0.0
        self._level: Level | None = None
        self._flights: dict[int, _Flight] = {}
        self._head = 0.0  # The step at the front of the queue, which slides after the delivery.
        self._hop = 0.0
        self._alarm = 0.0
        self._is_animated = True
        self._second_row = 0.0

    def fit(self, width: float, compact: bool) -> None:
        """A compact card has the queue under the toy, in two full rows."""
        self._second_row = width if compact else _BESIDE_DISH
        home = self.get_node("%Column" if compact else "%Lines")
        self._queue.reparent(home, False)
        home.move_child(self._queue, int(compact))
        self._queue.custom_minimum_size = Vector2(0, _NEXT_SIZE + _TOKEN_SIZE * compact)
        cramped = width < _ROOMY_WIDTH
        self._toy.custom_minimum_size = Vector2(4, 3) * (18 if cramped else 26 if compact else 22)
        self.get_node("%Caption").visible = not cramped
        self.custom_minimum_size = Vector2(width, 0)
        if compact:
            self.position = Vector2.ZERO
            self.reset_size()

    def show_level(self, level: Level, state: State) -> None:
        self.visible = bool(level.order)
        self._level = level if level.order else None
        if level.order:
            self._sheet = load(project_sheet.file_of(level.project), Texture2D)
            self._dish.custom_minimum_size = Vector2(level.dish * _SLOT_SIZE, _SLOT_SIZE)
        self.show_state(state, Motion.SNAP)

    def show_state(self, state: State, motion: Motion, cap: Vector2 | None = None) -> None:
        """`cap` is where on the screen the last bolt has just come out, if it has."""
        if self._level is None:
            return
        before = {bolt: centre for bolt, centre, _ in self._placed_bolts()} if cap else {}
        in_dish = self.delivery.dish
        self.delivery = delivery_of(self._level, state)
        self._is_animated = motion is Motion.FULL
        self._gift = 0.0
        if self._is_animated and cap is not None:
            self._flights[state.removed[-1]] = _Flight(cap - self._canvas.global_position)
            for bolt in self.delivery.used:
                if bolt in in_dish:
                    self._flights[bolt] = _Flight(before[bolt], age=-0.2)
        else:
            self._flights = {}
        if not self._is_animated:
            self._head = len(self.delivery.used)
        self.set_process(True)

    def raise_alarm(self) -> None:
        """Draws the eye to the full dish, and to the colour that the cat waits for."""
        self._alarm = _ALARM_SECONDS
        self.set_process(True)

    def _process(self, delta: float) -> None:
        behind = len(self.delivery.used) - self._head
        self._head += behind if abs(behind) < 0.01 else behind * min(1.0, 10 * delta)
        self._hop = max(0.0, self._hop - delta)
        self._alarm = max(0.0, self._alarm - delta)
        for bolt, flight in list(self._flights.items()):
            flight.age += delta
            if flight.age >= _FLIGHT_SECONDS:
                del self._flights[bolt]
                if bolt in self.delivery.used:
                    self._hop = _HOP_SECONDS
                    self.fitted.emit()
        is_built = self._level is not None and len(self.delivery.used) == len(self._level.order)
        giving = is_built and self._is_animated and not self._flights and self._gift < 1
        if giving:
            self._gift = min(1.0, self._gift + delta / _GIFT_SECONDS)
        self._canvas.queue_redraw()
        self.set_process(bool(giving or behind or self._hop or self._alarm or self._flights))

    def _on_canvas_draw(self) -> None:
        if (level := self._level) is None:
            return
        self._draw_toy(level)
        swell = 1 + 0.25 * abs(math.sin(self._alarm / _ALARM_SECONDS * math.tau))
        done = len(self.delivery.used)
        if done < len(level.order):
            self._draw_token(Mark.NEXT, self._queue_place(0), _NEXT_SIZE * swell)
        for step in reversed(range(done, len(level.order))):
            place = self._queue_place(max(0.0, step - self._head))
            self._draw_token(frame_of(level.order[step]), place, _TOKEN_SIZE)
        for slot in range(level.dish):
            self._draw_token(Mark.SLOT, self._slot_place(slot), _SLOT_SIZE * swell)
        for bolt, centre, size in self._placed_bolts():
            self._draw_token(frame_of(level.colors[bolt]), centre, size)

    def _draw_toy(self, level: Level) -> None:
        arrived = sum(bolt not in self._flights for bolt in self.delivery.used)
        built = math.ceil(arrived * project_sheet.PIECES / len(level.order))
        bounce = math.sin(self._hop / _HOP_SECONDS * math.pi)
        place = self._toy_rect()
        cell = Vector2(project_sheet.WIDTH, project_sheet.HEIGHT) * project_sheet.SCALE
        for piece in (*range(built, project_sheet.PIECES), *range(built)):
            self._canvas.draw_texture_rect_region(
                self._sheet,
                place.grow(5 * bounce) if piece == built - 1 else place,
                Rect2(Vector2(piece * cell.x, 0), cell),
                Color.WHITE if piece < built else _BLUEPRINT,
            )
        corner = self._corner_of(self._toy) + Vector2(-16, -10 - 7 * bounce)
        self._canvas.draw_texture_rect(self.cat, Rect2(corner, Vector2(36, 36)), False)

    def _placed_bolts(self) -> list[tuple[int, Vector2, float]]:
        """Each bolt that is out, with its centre and its size."""
        dish = self.delivery.dish
        goals = [(b, self._joint_place(step), 9.0) for step, b in enumerate(self.delivery.used)]
        goals += [(b, self._slot_place(n), 22.0) for n, b in enumerate(dish) if b is not None]
        placed = []
        for bolt, centre, size in goals:
            if flight := self._flights.get(bolt):
                time = max(0.0, flight.age / _FLIGHT_SECONDS)
                centre = flight.start.lerp(centre, time * time * (3 - 2 * time))
                centre += Vector2(0, -110 * time * (1 - time))
                size += (28 - size) * (1 - time**3)
            placed.append((bolt, centre, size))
        return placed

    def _toy_rect(self) -> Rect2:
        home = Rect2(self._corner_of(self._toy), self._toy.size)
        if not self._gift or self.recipient is None:
            return home
        goal = (
            self.get_viewport().get_camera_3d().unproject_position(self.recipient.global_position)
        )
        goal += _GIFT_OFFSET - self._canvas.global_position
        centre = home.get_center().lerp(goal, smoothstep(0, 1, self._gift))
        size = home.size * (1 + 0.7 * math.sin(self._gift * math.pi))
        return Rect2(centre - size / 2, size)

    def _joint_place(self, step: int) -> Vector2:
        """A piece that takes several bolts has them side by side."""
        assert self._level is not None
        count = len(self._level.order)
        pieces = [each * project_sheet.PIECES // count for each in range(count)]
        piece = pieces[step]
        x, y = project_sheet.JOINTS[self._level.project][piece]
        aside = 9 * (step - pieces.index(piece) - (pieces.count(piece) - 1) / 2)
        place = self._toy_rect()
        return place.position + Vector2(x + aside, y) * place.size.x / project_sheet.WIDTH

    def _queue_place(self, rank: float) -> Vector2:
        """The queue closes up to fit, and goes on in a second row where even that is not enough."""
        assert self._level is not None
        corner = self._corner_of(self._queue) + Vector2(_NEXT_SIZE, _NEXT_SIZE) / 2
        room = max(_LEAST_PITCH, self._queue.size.x - _NEXT_SIZE - _TOKEN_SIZE)
        gaps = max(1.0, len(self._level.order) - self._head - 2)
        pitch = max(_LEAST_PITCH, min(_TOKEN_SIZE, (room + min(room, self._second_row)) / gaps))
        first_gap = (_NEXT_SIZE + _TOKEN_SIZE) / 2
        if rank <= 1:
            return corner + Vector2(rank * first_gap, 0)
        row, column = divmod(rank - 1, int(room / pitch + 0.01) + 1)
        return corner + Vector2(first_gap + column * pitch, row * (_TOKEN_SIZE + 2))

    def _slot_place(self, slot: int) -> Vector2:
        return self._corner_of(self._dish) + Vector2(slot + 0.5, 0.5) * _SLOT_SIZE

    def _corner_of(self, control: Control) -> Vector2:
        return control.global_position - self._canvas.global_position

    def _draw_token(self, frame: int, centre: Vector2, size: float) -> None:
        draw_token(self._canvas, self.tokens, frame, centre, size)
