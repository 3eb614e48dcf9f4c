"""Writes a piece of furniture as a model, and as a solid scene that a room can instance."""

from tools.assets.kit import MODELS, Mesh, Node, write_glb

_SCENES = MODELS.parents[1] / "scenes/purr_clean/furniture"
_RIDER_HEIGHT = 1.5
_SCENE = """[gd_scene format=3]

[ext_resource type="PackedScene" path="res://assets/models/purr_clean/furniture/{name}.glb" id="1"]

[sub_resource type="BoxShape3D" id="box"]
size = Vector3({width:.2f}, 6, {depth:.2f})

[node name="{title}" type="StaticBody3D"]

[node name="Model" parent="." instance=ExtResource("1")]

[node name="Shape" type="CollisionShape3D" parent="."]
position = Vector3({x:.2f}, 2, {z:.2f})
shape = SubResource("box")
"""


def write_furniture(name: str, mesh: Mesh) -> None:
    """The box covers whatever the rider could hit, and is too tall to hop onto."""
    shaded = mesh.shade("#a8788f", lambda x, y, z: 0.25 - 0.4 * y)
    write_glb(MODELS / f"purr_clean/furniture/{name}.glb", Node("Mesh", shaded))
    low = mesh.points[mesh.points[..., 1] < _RIDER_HEIGHT]
    width, _, depth = low.max(axis=0) - low.min(axis=0)
    x, _, z = ((low.max(axis=0) + low.min(axis=0)) / 2).round(2) + 0.0
    title = name.title().replace("_", "")
    scene = _SCENE.format(name=name, title=title, width=width, depth=depth, x=x, z=z)
    _SCENES.mkdir(parents=True, exist_ok=True)
    (_SCENES / f"{name}.tscn").write_text(scene, encoding="utf-8", newline="\n")
