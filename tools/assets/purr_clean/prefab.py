"""Writes a piece of furniture as a model, and as a scene that a room can instance.

A scene is a body with a `Model` and one box `Shape`. Its root's group tells the game what it is.
"""

from collections.abc import Sequence
from typing import Literal

from tools.assets.kit import MODELS, Mesh, Node, write_glb

PLATFORM_HEIGHT = 0.5
"""How high every low piece is, so that any ramp fits any of them."""

_SCENES = MODELS.parents[1] / "scenes/purr_clean/furniture"
_RIDER_HEIGHT = 1.5
_SCENE = """[gd_scene format=3]

[ext_resource type="PackedScene" path="res://assets/models/purr_clean/furniture/{name}.glb" id="1"]

[sub_resource type="BoxShape3D" id="box"]
size = Vector3({width:.2f}, {height:.3g}, {depth:.2f})
{resources}
[node name="{title}" type="StaticBody3D"{groups}]

[node name="Model" parent="." instance=ExtResource("1")]

[node name="Shape" type="CollisionShape3D" parent="."]
position = Vector3({x:.2f}, {y:.3g}, {z:.2f})
shape = SubResource("box")
{nodes}"""


def write_solid(
    name: str, mesh: Mesh, parts: Sequence[Node] = (), resources: str = "", nodes: str = ""
) -> None:
    """The box covers whatever the rider could hit, and is too tall to hop onto.

    `parts` can move on their own. `resources` and `nodes` are further text for the scene.
    """
    low = mesh.points[mesh.points[..., 1] < _RIDER_HEIGHT]
    width, _, depth = low.max(axis=0) - low.min(axis=0)
    x, _, z = ((low.max(axis=0) + low.min(axis=0)) / 2).round(2) + 0.0
    _write_model(name, mesh, parts)
    _write_scene(name, (width, 6, depth), (x, 2, z), resources=resources, nodes=nodes)


def write_platform(name: str, mesh: Mesh, group: Literal["low", "ramp"]) -> None:
    """The box is rounded to a tenth, so that trim does not keep neighbours from touching."""
    low, high = mesh.bounds
    width, _, depth = (high - low).round(1)
    _write_model(name, mesh)
    _write_scene(name, (width, PLATFORM_HEIGHT, depth), (0, PLATFORM_HEIGHT / 2, 0), group)


def write_pushable(name: str, mesh: Mesh) -> None:
    """The box is square, because the game slides the piece as a disc."""
    low, high = mesh.bounds
    width, height, depth = high - low
    side = max(width, depth)
    _write_model(name, mesh)
    _write_scene(name, (side, height, side), (0, height / 2, 0), "pushable")


def _write_model(name: str, mesh: Mesh, parts: Sequence[Node] = ()) -> None:
    # Darkening a piece towards the floor stands in for a contact shadow.
    shaded = mesh.shade("#a8788f", lambda x, y, z: 0.25 - 0.4 * y)
    write_glb(MODELS / f"purr_clean/furniture/{name}.glb", Node("Mesh", shaded), *parts)


def _write_scene(
    name: str,
    size: Sequence[float],
    centre: Sequence[float],
    group: str = "",
    resources: str = "",
    nodes: str = "",
) -> None:
    scene = _SCENE.format(
        name=name,
        title=name.title().replace("_", ""),
        groups=f' groups=["{group}"]' if group else "",
        resources=resources,
        nodes=nodes,
        **dict(zip(("width", "height", "depth", "x", "y", "z"), (*size, *centre), strict=True)),
    )
    _SCENES.mkdir(parents=True, exist_ok=True)
    (_SCENES / f"{name}.tscn").write_text(scene, encoding="utf-8", newline="\n")
