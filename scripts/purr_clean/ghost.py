"""Fades a part of a room. The Compatibility renderer has no transparency per instance."""

from functools import cached_property
from typing import cast

from godot import AABB, BaseMaterial3D, Color, Node3D, move_toward

from scripts.purr_clean.nodes import meshes_of

_SECONDS = 0.22


class Ghost:
    def __init__(self, node: Node3D, material: BaseMaterial3D, faintest: float) -> None:
        """The material's first pass writes only depth, so that its second shows no insides."""
        self.to_local = node.global_transform.affine_inverse()
        self._node = node
        self._meshes = meshes_of(node)
        self._model = material
        self._faintest = faintest
        self._opacity = 1.0

    @cached_property
    def _material(self) -> BaseMaterial3D:
        """Most pieces never fade, so each makes its own copy only when it does."""
        material = cast(BaseMaterial3D, self._model.duplicate())
        material.next_pass = cast(BaseMaterial3D, self._model.next_pass.duplicate())
        return material

    def bounds(self) -> AABB:
        """In the node's own space."""
        box = AABB()
        for mesh in self._meshes:
            box = box.merge(self.to_local * mesh.global_transform * mesh.get_aabb())
        return box

    def fade(self, in_the_way: bool, delta: float) -> None:
        wanted = self._faintest if in_the_way else 1.0
        if wanted == self._opacity:
            return
        was_solid = self._opacity == 1.0
        self._opacity = opacity = move_toward(self._opacity, wanted, delta / _SECONDS)
        cast(BaseMaterial3D, self._material.next_pass).albedo_color = Color(1, 1, 1, opacity)
        self._node.visible = opacity > 0
        if was_solid or opacity == 1.0:
            for mesh in self._meshes:
                mesh.material_override = self._material if was_solid else None
