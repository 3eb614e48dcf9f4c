"""A camera at a fixed angle, as close as the contraption and the window allow."""

import math

from godot import Camera3D, Rect2, Tween, Vector3, export, exposed

from scripts.unbolt import measures


@exposed
class Framing(Camera3D):
    width = export(float, default=4.0)
    """How much of the world must fit across the stage."""
    lowest = export(float, default=-0.85)
    """The height, at the spindle, that meets the bottom of the stage."""

    def __init__(self) -> None:
        self._glide: Tween | None = None

    def frame(self, plates: int, stage: Rect2, glide: bool = False) -> None:
        """`stage` is the part of the viewport that the HUD leaves free."""
        window = self.get_viewport().get_visible_rect().size
        # Small contraptions are framed like those of three plates, so that the bench stays in view.
        highest = measures.spindle_top(max(plates, 3)) + measures.TOPPER_HEIGHT + 0.2
        tall = (highest - self.lowest) * self.basis.y.y
        pixels_per_unit = max(min(stage.size.x / self.width, stage.size.y / tall), 1.0)
        distance = window.y / pixels_per_unit / (2 * math.tan(math.radians(self.fov) / 2))
        off_centre = (stage.get_center() - window / 2) / pixels_per_unit
        middle = Vector3(0, (highest + self.lowest) / 2, 0)
        place = middle + self.basis * Vector3(-off_centre.x, off_centre.y, distance)
        if self._glide is not None:
            self._glide.kill()
        if glide:
            self._glide = self.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
            self._glide.tween_property(self, "position", place, 0.32)
        else:
            self.position = place
