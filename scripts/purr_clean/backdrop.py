from godot import (
    Camera3D,
    CanvasLayer,
    SubViewport,
    TextureRect,
    Vector2i,
    exposed,
    onready,
)

from scripts.app.profile import Profile


@exposed
class Backdrop(CanvasLayer):
    """A soft still of the 3D scene behind the shop, which leaves the draw calls to the previews."""

    _profile = onready(Profile, "/root/Profile")
    _still = onready(SubViewport, "Still")
    _camera = onready(Camera3D, "Still/Camera")
    _picture = onready(TextureRect, "Picture")

    def _ready(self) -> None:
        self._picture.texture = self._still.get_texture()
        self.get_window().size_changed.connect(self._take, Backdrop.CONNECT_DEFERRED)
        self._profile.changed.connect(self._take)
        self.get_window().disable_3d = True
        self._take()

    def _exit_tree(self) -> None:
        self.get_window().disable_3d = False

    def _take(self) -> None:
        if not self.is_inside_tree():
            return
        window = self.get_window()
        if (camera := window.get_camera_3d()) is not None:
            self._camera.global_transform, self._camera.fov = camera.global_transform, camera.fov
        self._still.size = Vector2i(max(window.size.x // 2, 2), max(window.size.y // 2, 2))
        self._still.render_target_update_mode = SubViewport.UPDATE_ONCE
