from godot import (
    CanvasItem,
    CanvasLayer,
    RenderingServer,
    SubViewport,
    TextureRect,
    Vector2i,
    exposed,
    is_instance_valid,
    onready,
)

from scripts.services.autoload import autoload
from scripts.services.profile import Profile

_LOWEST_MENU_LAYER = 100
_SHORT_SIDE = 200  # Pixels. So small a picture is blurred by being stretched.


@exposed
class Backdrop(CanvasLayer):
    """A soft still of the paused world, which spares drawing it again and again under a sheet."""

    _profile = autoload(Profile)
    _still = onready(SubViewport, "Still")
    _picture = onready(TextureRect, "Picture")

    def __init__(self) -> None:
        self._undrawn: dict[CanvasItem, int] = {}  # With the visibility layer that each had.

    def _ready(self) -> None:
        self._picture.texture = self._still.get_texture()
        self.get_viewport().size_changed.connect(self._retake)
        self._profile.changed.connect(self._retake)  # Another cat may have been equipped.

    def freeze(self, frozen: bool) -> None:
        window = self.get_viewport()
        camera = window.get_camera_3d()
        self.visible = window.disable_3d = frozen and camera is not None
        for item, layer in self._undrawn.items():
            if is_instance_valid(item):
                item.visibility_layer = layer
        self._undrawn.clear()
        if camera is not None and frozen:
            self._stop_drawing_huds()
            still = self._still.get_viewport_rid()
            RenderingServer.viewport_attach_camera(still, camera.get_camera_rid())
            self._retake()

    def _stop_drawing_huds(self) -> None:
        """Unlike hiding them, this leaves their focus and their layout alone."""
        for hud in self.get_tree().root.find_children("*", "CanvasLayer", True, False):
            if 0 <= hud.layer < _LOWEST_MENU_LAYER:
                for item in hud.get_children():
                    if isinstance(item, CanvasItem):
                        self._undrawn[item], item.visibility_layer = item.visibility_layer, 0

    def _retake(self) -> None:
        if self.visible:
            size = self.get_viewport().get_visible_rect().size
            self._still.size = Vector2i(size * _SHORT_SIDE / min(size.x, size.y))
            self._still.render_target_update_mode = SubViewport.UPDATE_ONCE

    def _exit_tree(self) -> None:
        self.get_viewport().disable_3d = False
