from collections.abc import Iterator

from godot import MeshInstance3D, Node3D, SurfaceTool, exposed

from scripts.purr_clean.nodes import placement_of
from scripts.services.scheduler import from_next_frame


@exposed
class FurnitureShadows(MeshInstance3D):
    """Casts the shadows of all the furniture that never moves, in one draw call for the lot."""

    def merge(self, furniture: Node3D) -> Iterator[None]:
        merged = SurfaceTool()
        for piece in furniture.get_children():
            if piece.is_in_group("pushable") or piece.has_node("Animations"):
                continue
            model: MeshInstance3D
            for model in piece.find_children("*", "MeshInstance3D", True, False):
                for surface in range(model.mesh.get_surface_count()):
                    merged.append_from(model.mesh, surface, placement_of(model))
                model.cast_shadow = MeshInstance3D.SHADOW_CASTING_SETTING_OFF
            yield
        yield from from_next_frame()
        self.mesh = merged.commit()
        self.cast_shadow = MeshInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
        yield
