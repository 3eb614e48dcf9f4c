"""Finds and places a room's nodes. The rules know only points on the floor."""

from godot import GeometryInstance3D, Node, Node3D, Transform3D, Vector3

from scripts.rules.purr_clean.floor_plan import Point


def placement_of(node: Node3D) -> Transform3D:
    """The global transform, which the engine gives only once a node is in the tree."""
    parent = node.get_parent()
    return placement_of(parent) * node.transform if isinstance(parent, Node3D) else node.transform


def spot_of(node: Node3D) -> Point:
    position = placement_of(node).origin
    return position.x, position.z


def on_floor(spot: Point, height: float = 0.0) -> Vector3:
    return Vector3(spot[0], height, spot[1])


def meshes_of(node: Node) -> list[GeometryInstance3D]:
    return list(node.find_children("*", "MeshInstance3D", True, False))


def drop_shadows(node: Node) -> None:
    """Each mesh's shadow costs a draw call, which is too dear for a small thing."""
    for mesh in meshes_of(node):
        mesh.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
