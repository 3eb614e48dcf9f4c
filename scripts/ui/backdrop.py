from godot import (
    CanvasItem,
    CanvasLayer,
    Node,
    RenderingServer,
    SubViewport,
    TextureRect,
    Vector2i,
    exposed,
    is_instance_valid,
    onready,
)

_LAYERS = "canvas_layers"  # Searching the tree for them would take a millisecond.
_LOWEST_MENU_LAYER = 100
_SHORT_SIDE_PIXELS = 200  # Stretching so small a picture is what blurs it.


@exposed
class Backdrop(CanvasLayer):
    """Shows a blurred picture of the paused game, so that it need not be drawn under a menu."""

    _still = onready(SubViewport, "Still")
    _picture = onready(TextureRect, "Picture")

    def __init__(self) -> None:
        self._hidden_layers: dict[CanvasItem, int] = {}  # It holds each item's own layer.

    def _enter_tree(self) -> None:
        self.get_tree().node_added.connect(self._note_canvas_layer)

    def _ready(self) -> None:
        self._picture.texture = self._still.get_texture()
        self.get_viewport().size_changed.connect(self._take_picture)

    def freeze(self, frozen: bool) -> None:
        window = self.get_viewport()
        camera = window.get_camera_3d()
        self.visible = window.disable_3d = frozen and camera is not None
        for item, layer in self._hidden_layers.items():
            if is_instance_valid(item):
                item.visibility_layer = layer
        self._hidden_layers.clear()
        if camera is not None and frozen:
            self._stop_drawing_huds()
            still = self._still.get_viewport_rid()
            RenderingServer.viewport_attach_camera(still, camera.get_camera_rid())
            self._take_picture()

    def _note_canvas_layer(self, node: Node) -> None:
        if isinstance(node, CanvasLayer):
            node.add_to_group(_LAYERS)

    def _stop_drawing_huds(self) -> None:
        """Take the HUDs off their visibility layers. Hiding them would lose their focus."""
        for hud in self.get_tree().get_nodes_in_group(_LAYERS):
            if 0 <= hud.layer < _LOWEST_MENU_LAYER:
                for item in hud.get_children():
                    if isinstance(item, CanvasItem):
                        self._hidden_layers[item] = item.visibility_layer
                        item.visibility_layer = 0

    def _take_picture(self) -> None:
        if self.visible:
            size = self.get_viewport().get_visible_rect().size
            self._still.size = Vector2i(size * _SHORT_SIDE_PIXELS / min(size.x, size.y))
            self._still.render_target_update_mode = SubViewport.UPDATE_ONCE

    def _exit_tree(self) -> None:
        self.get_viewport().disable_3d = False
