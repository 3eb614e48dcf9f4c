from godot import CollisionPolygon2D, Color, StaticBody2D, Vector2, export, exposed, onready
from moon import Moon

SIZE = Vector2(1152, 648)


@exposed(tool=True)
class Ground(StaticBody2D):
    """As a tool, it shows its moon in the editor too."""

    shape = onready(CollisionPolygon2D, "Shape")

    def __init__(self) -> None:
        self._moon: Moon | None = None

    @property
    @export(Moon)
    def moon(self) -> Moon | None:
        return self._moon

    @moon.setter
    def moon(self, moon: Moon | None) -> None:
        self._moon = moon
        if self.is_node_ready():
            self._rebuild()

    def _ready(self) -> None:
        self._rebuild()

    def pad(self) -> list[Vector2]:
        """Its two ends."""
        return self._outline()[self._moon.pad : self._moon.pad + 2] if self._moon else []

    def _rebuild(self) -> None:
        self.shape.polygon = self._outline()
        self.queue_redraw()

    def _draw(self) -> None:
        if self._moon and self._outline():
            self.draw_colored_polygon(self._outline(), self._moon.color)
            self.draw_polyline(self.pad(), Color.GOLD, 6)

    def _outline(self) -> list[Vector2]:
        heights = self._moon.heights if self._moon else ()
        if len(heights) < 2:
            return []
        step = SIZE.x / (len(heights) - 1)
        top = [Vector2(index * step, SIZE.y - height) for index, height in enumerate(heights)]
        return [*top, SIZE, Vector2(0, SIZE.y)]
