from godot import MeshInstance3D, Node3D, SurfaceTool, exposed, onready


@exposed
class FurnitureShadows(MeshInstance3D):
    """Casts the shadows of all the furniture that never moves, in one draw call for the lot."""

    _furniture = onready(Node3D, "../Furniture")

    def _ready(self) -> None:
        # A job sets out its props just after the room is ready, so this waits for the next frame.
        self.get_tree().process_frame.connect(self._merge, FurnitureShadows.CONNECT_ONE_SHOT)

    def _merge(self) -> None:
        if not self.is_inside_tree():
            return
        merged = SurfaceTool()
        to_local = self.global_transform.affine_inverse()
        for piece in self._furniture.get_children():
            if piece.is_in_group("pushable") or piece.has_node("Animations"):
                continue
            model: MeshInstance3D
            for model in piece.find_children("*", "MeshInstance3D", True, False):
                placement = to_local * model.global_transform
                for surface in range(model.mesh.get_surface_count()):
                    merged.append_from(model.mesh, surface, placement)
                model.cast_shadow = MeshInstance3D.SHADOW_CASTING_SETTING_OFF
        self.mesh = merged.commit()
        self.cast_shadow = MeshInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
