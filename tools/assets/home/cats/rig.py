"""Puts a cat of the shop's kind on bones. It stands up by tipping its trunk at the shoulders."""

import numpy as np

from tools.assets.companions.cat import Cat
from tools.assets.home.details import only
from tools.assets.kit import Mesh, Node, ellipsoid, merge

_HEAD_MIDDLE = 0.3
_INSIDE_HEAD = np.array([0.44, 0.385, 0.4])


def rig(cat: Cat) -> Node:
    head, paw, tail = cat.assemble().children
    shoulders = np.array([0, *paw.at[1:]])
    middle = np.array([0, _HEAD_MIDDLE * cat.head_size, 0])

    def outside_head(mesh: Mesh | None) -> Mesh | None:
        if mesh is None:
            return None
        reach = np.linalg.norm((mesh.points - middle) / (_INSIDE_HEAD * cat.head_size), axis=2)
        return only(mesh, reach.max(axis=1) > 1)

    # The eyes turn about the head's middle, so they sink into it when they are scaled away.
    eyes = [
        Node(node.name, shown.move(*-middle), at=middle.tolist())
        for node in head.children[:2]
        if (shown := outside_head(node.mesh))
    ]
    skull = Node("Head", outside_head(head.mesh), [*eyes, *head.children[2:]])
    on_trunk = [
        Node("Neck", children=[skull], at=(head.at - shoulders).tolist()),
        Node("Tail", tail.mesh, at=(tail.at - shoulders).tolist()),
    ]
    trunk = merge([cat.trunk(), *cat.on_body]).move(*-shoulders)
    x, y, z = paw.at
    left = cat.leg() + ellipsoid((0.055, 0.02, 0.065), "pink", 8).move(-0.025, 0.003 - y, 0.145)
    right = left.scale(-1, 1, 1)
    hip = -0.24 - 0.12 * cat.height
    limbs = [
        Node("Trunk", trunk, on_trunk, at=shoulders.tolist()),
        Node("Haunches", cat.haunches().move(y=-y), at=(0, y, 0)),
        Node("LeftPaw", left, at=(x, y, z)),
        Node("RightPaw", right, at=(-x, y, z)),
        Node("LeftHind", left, at=(x * 1.3, y, hip + z)),
        Node("RightHind", right, at=(-x * 1.3, y, hip + z)),
    ]
    return Node("Root", children=limbs)
