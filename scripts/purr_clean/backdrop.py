from godot import (
    Camera3D,
    CanvasLayer,
    SubViewport,
    TextureRect,
    Vector2i,
    exposed,
    is_instance_valid,
    onready,
)

from scripts.app.profile import Profile


@exposed
class Backdrop(CanvasLayer):
    """A soft still in place of the screen behind the shop, whose previews need the draw calls."""

    _profile = onready(Profile, "/root/Profile")
    _still = onready(SubViewport, "Still")
    _camera = onready(Camera3D, "Still/Camera")
    _picture = onready(TextureRect, "Picture")

    def __init__(self) -> None:
        self._hidden: list[CanvasLayer] = []

    def _ready(self) -> None:
        screen = self.get_tree().current_scene
        layers = screen.find_children("*", "CanvasLayer", True, False) if screen else []
        self._hidden = [layer for layer in layers if layer.visible and layer is not self]
        for layer in self._hidden:
            layer.hide()
        self._picture.texture = self._still.get_texture()
        self.get_window().size_changed.connect(self._take, Backdrop.CONNECT_DEFERRED)
        self._profile.changed.connect(self._take)
        self.get_window().disable_3d = True
        self._take()

    def restore(self) -> None:
        for layer in filter(is_instance_valid, self._hidden):
            layer.show()
        self._hidden = []
        self.hide()
        self.get_window().disable_3d = False

    def _exit_tree(self) -> None:
        if self.visible:
            self.restore()

    def _take(self) -> None:
        if not self.is_inside_tree():
            return
        window = self.get_window()
        if (camera := window.get_camera_3d()) is not None:
            self._camera.global_transform, self._camera.fov = camera.global_transform, camera.fov
        self._still.size = Vector2i(max(window.size.x // 2, 2), max(window.size.y // 2, 2))
        self._still.render_target_update_mode = SubViewport.UPDATE_ONCE
