"""Passes each drag on as a turn or as swept bolts, and draws the trail of a sweep."""

from godot import Camera3D, Line2D, Tween, Vector2, export, exposed, onready, signal

from scripts.ui.pointer import Pointer
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.picking import cap_radius, is_in_view
from scripts.unbolt.stroke import Intent, Stroke


@exposed
class Sweep(Line2D):
    least_reach = export(float, default=22.0)
    trail_points = export(int, default=24)

    swept = signal(bolt=int, count=int)
    """`count` bolts have come out before this one in the same sweep."""
    dragged = signal(relative=Vector2)
    flung = signal(relative=Vector2)
    """A drag ended on its way to a second bolt, so it was a turn after all."""

    _pointer = onready(Pointer, "%Pointer")
    _camera = onready(Camera3D, "%Camera")
    _contraption = onready(Contraption, "%Contraption")

    def __init__(self) -> None:
        self._stroke: Stroke | None = None
        self._seen: dict[int, bool] = {}
        self._fade: Tween | None = None

    def drag(self, relative: Vector2) -> None:
        position = self._pointer.position
        if self._stroke is None:
            self._seen = {}
            reach = max(self.least_reach, 1.2 * cap_radius(self._camera, self._contraption))
            self._stroke = Stroke(position - relative, self._glowing_caps(), reach)
        stroke = self._stroke
        if stroke.intent is Intent.TURN:
            self.dragged.emit(relative)
            return
        for bolt in stroke.extend(position, self._glowing_caps()):
            if bolt in self._contraption.highlighted:  # A key may have changed the tool meanwhile.
                self.swept.emit(bolt, stroke.touched.index(bolt))
            self._seen = {}
        self._show_stroke(stroke)

    def release(self) -> None:
        if (stroke := self._stroke) and stroke.intent is Intent.UNKNOWN:
            way = stroke.end - stroke.start
            if abs(way.x) > self._pointer.slop:
                self.flung.emit(way)
        self._stroke = None
        self._fade_trail()

    def cancel(self) -> None:
        """The position has changed under the finger, so the rest of its drag only turns."""
        if self._stroke is not None:
            self._stroke.intent = Intent.TURN
            self._fade_trail()

    def _glowing_caps(self) -> dict[int, Vector2]:
        contraption = self._contraption
        for bolt in contraption.highlighted - self._seen.keys():
            self._seen[bolt] = is_in_view(contraption, self._camera, bolt)
        return {
            bolt: self._camera.unproject_position(contraption.bolts[bolt].global_position)
            for bolt in contraption.highlighted
            if self._seen[bolt]
        }

    def _show_stroke(self, stroke: Stroke) -> None:
        if stroke.intent is Intent.TURN:
            self.dragged.emit(stroke.end - stroke.start)
            self._fade_trail()
        elif stroke.touched:
            if self._fade is not None:
                self._fade.kill()
                self._fade = None
                self.clear_points()
            color = self._contraption.bolts[stroke.touched[-1]].color
            self.modulate = self._contraption.colors.get_color(color, "Bolt").lightened(0.3)
            self.add_point(stroke.end)
            if self.get_point_count() > self.trail_points:
                self.remove_point(0)

    def _fade_trail(self) -> None:
        if self._fade is None:
            self._fade = self.create_tween()
            self._fade.tween_property(self, "modulate:a", 0.0, 0.2)
            self._fade.tween_callback(self.clear_points)
