import json
import math
import struct

import pytest

pytest.importorskip("manifold3d", reason="the asset generators' packages are optional")

import numpy as np

from tools.assets import kit

BALL = kit.ellipsoid(1, "red", 48)
CUBE = kit.rounded_box((1, 1, 1), "red", 0.01)
VOLUMES = {
    "ball": (BALL, 4 / 3 * math.pi),
    "box": (kit.rounded_box((1, 2, 3), "red", 0.05), 6),
    "cylinder": (kit.cylinder(1, 2, "red", 0.02, 48), 2 * math.pi),
    "capsule": (kit.capsule(1, 4, "red", 48), 10 / 3 * math.pi),
    "torus": (kit.torus(2, 1, "red", 48, 48), 4 * math.pi**2),
    "clockwise frame": (
        kit.prism(kit.rectangle(3, 3)[::-1], 1, "red", holes=[kit.rectangle(1, 1)]),
        8,
    ),
    "mirrored": (CUBE.move(x=2).mirrored(), 2),
    "cut": (kit.cut(CUBE, CUBE.scale(2).move(x=1)), 0.5),
    "intersection": (kit.intersect(BALL, CUBE), 1),
    "hull": (kit.hull(CUBE + CUBE.move(x=2)), 3),
}


@pytest.mark.parametrize("name", VOLUMES)
def test_shapes_are_closed_and_face_outward(name):
    mesh, volume = VOLUMES[name]
    a, b, c = np.moveaxis(mesh.move(3, 5, 7).points, 1, 0)
    assert (a * np.cross(b, c)).sum() / 6 == pytest.approx(volume, rel=0.02)
    assert ((np.cross(b - a, c - a)[:, None] * mesh.normals).sum(axis=2) > 0).all()


def test_colours_share_a_surface_and_repeated_parts_share_a_mesh(tmp_path):
    part = CUBE + CUBE.paint("blue").move(y=1) + BALL.finish("gloss")
    kit.write_glb(tmp_path / "a.glb", kit.Node("Left", part), kit.Node("Right", part, at=(1, 0, 0)))
    data = (tmp_path / "a.glb").read_bytes()
    size, text_size = struct.unpack_from("<II", data, 8)
    document = json.loads(data[20 : 20 + text_size])
    assert size == len(data)
    assert [node["name"] for node in document["nodes"]] == ["Left", "Right"]
    assert [len(mesh["primitives"]) for mesh in document["meshes"]] == [2]


def test_an_unknown_colour_is_named():
    with pytest.raises(ValueError, match="'mauve' is neither in the palette"):
        kit.ellipsoid(1, "mauve")
