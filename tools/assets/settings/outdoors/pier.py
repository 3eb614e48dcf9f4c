"""Noon at the end of a pier, with a lighthouse, beach huts and sails."""

from itertools import pairwise

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    GLOW,
    arch,
    bead,
    glowing,
    oblong,
    oval,
    post,
    ring,
    rod,
    sag,
    striped,
    turned,
)
from tools.assets.settings.light import Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import (
    boards,
    house,
    mat,
)

_SEA = -0.9


def _deck() -> Mesh:
    planks = [
        box(
            (14.4, 0.3, 0.86),
            kit.mix("wood_pale", "wood", (0.3, 0.55, 0.15, 0.45)[n % 4]),
            (0, -0.3, n * 0.9 - 3.5),
        )
        for n in range(11)
    ]
    tops = [(-7, 1.2, 2.5), (-7, 1.2, -0.6), (-7, 1.2, -3.7), (-2.4, 1.2, -3.7)]
    piles = [
        post(0.3, 2.6, "wood_dark", (x, -1.1, z)) + post(0.32, 0.25, "white", (x, 1.35, z))
        for x, _, z in tops
    ]
    ropes = [kit.tube(sag(a, b, 0.4, 7), 0.06, "cream", 5) for a, b in pairwise(tops)]
    return kit.merge(planks) + kit.merge([*piles, *ropes]).mirrored()


def _parasol() -> Mesh:
    shade = striped(
        turned([(1.7, 0), (1.72, 0.16), (1, 0.62), (0, 0.85)], "white", segments=16), "coral", 8
    )
    return (shade.move(y=3.7) + rod((0, 0, 0), (0, 4.7, 0), 0.06, "white")).rotate(z=8)


def _lighthouse() -> Mesh:
    bands = (
        post(1.15 - n * 0.1, 1.1, ("white", "red")[n % 2], (0, 0.6 + n, 0), top=1.04 - n * 0.1)
        for n in range(5)
    )
    lamp = post(0.5, 0.8, GLOW, (0, 5.8, 0)).finish("unlit")
    top = post(1, 0.22, "navy", (0, 5.6, 0)) + post(0.8, 0.75, "red", (0, 6.55, 0), top=0.08)
    rail = kit.torus(0.92, 0.04, "navy", 14, 4).move(y=6.15)
    openings = plaque(arch(0.5, 0.9, 0, 0.6), 0.2, "navy", (0, 0, 1.1)) + plaque(
        arch(0.3, 0.5, 0, 2.8), 0.2, "navy", (0, 0, 0.88)
    )
    rocks = (
        land.foliage(size, "stone", (x, -0.7, z))
        for x, z, size in (
            (0, 0, 1.9),
            (-1.9, 0.6, 1.2),
            (1.8, 0.7, 1.3),
            (3.2, 0.4, 0.7),
            (-3.1, 0.9, 0.6),
        )
    )
    return kit.merge([*bands, lamp, top, rail, openings, *rocks])


def _beach() -> Mesh:
    sand = kit.ellipsoid((10, 0.9, 4), "#e8cf8f", 20).move(5, _SEA + 0.1, 0)
    foam = glowing(oval(10.6, 4.5, 5), "white").rotate(x=-90).move(y=_SEA + 0.06)
    huts = []
    for index, color in enumerate(("pink", "teal", "yellow", "blue")):
        stripes = kit.merge(
            decal(oblong(0.2, 1.9, x, 0.85), "white", (0, 0, 0.02)) for x in (-0.72, 0.72)
        )
        huts.append(
            (house(2, 1.9, color, "white", "navy") + stripes).move(index * 2.9 - 0.5, 0, 0.6)
        )
    return kit.merge([sand, foam, *huts])


def _waves() -> Mesh:
    random = np.random.default_rng(3)
    crest = [(-0.7, 0), (-0.3, 0.05), (0, 0.17), (0.3, 0.05), (0.7, 0), (0, 0.02)]
    places = [(random.uniform(-1, 1) * (14 - z * 0.7), z) for z in random.uniform(-34, 2, 70)]
    wave = glowing(crest, "#dff6fb")
    return kit.merge(
        wave.move(x, min(z + 4, 0) * 0.3, z) for x, z in places if abs(x) > 8 or z < -6
    )


def _gulls() -> Mesh:
    wing = glowing([(0, 0), (0.5, 0.42), (1.15, 0.25), (0.5, 0.22), (0, -0.16)], "white").mirrored()
    return kit.merge(
        wing.scale(size).rotate(z=x).move(x, y)
        for x, y, size in ((-5, 0, 0.7), (8, 0.5, 0.9), (10.5, -0.6, 0.6), (-17, -1, 0.8))
    )


def _keepsakes() -> Mesh:
    pail = turned(
        [(0, 0), (0.3, 0), (0.4, 0.6), (0.44, 0.62), (0.36, 0.62), (0.34, 0.5)], "coral"
    ) + post(0.35, 0.52, "butter", (0, 0.02, 0), top=0.35).scale(0.9, 1, 0.9)
    spade = rod((0, 0.4, 0), (0.3, 1.1, 0), 0.04, "yellow") + ring(
        0.1, 0.035, "yellow", (0.34, 1.2, 0)
    )
    shell = kit.merge(
        bead((0.06, 0.06, 0.22), "blush", (0, 0.05, -0.18)).rotate(y=turn)
        for turn in range(-44, 45, 22)
    )
    starfish = kit.prism(
        kit.rounded(kit.star(5, 0.42, 0.15), 0.08, 1), 0.1, "orange", 0.03, steps=1
    )
    return (
        (pail + spade).move(-3.5, 0, -1.8) + shell.move(3.6, 0, 1) + starfish.move(-3.6, 0.05, 0.8)
    )


def build() -> list[Node]:
    sea = land.ground("#58cfdc", "#6ddbdc", end=-50).shade("#3f9fe0", lambda x, y, z: -z / 36)
    edge = kit.rectangle(4.7, 3.2, 0.5)
    rope = kit.tube([(x, 0.04, z - 0.1) for x, z in (*edge, edge[0])], 0.06, "cream", 5)
    barrels = props.barrel().move(3.1, -land.TABLE_HEIGHT, 0.7).mirrored()
    far = [
        sea.move(y=_SEA).finish("unlit"),
        land.sky("#dcf4fb", "#8fd6fa", "#6cc2f7"),
        land.clouds(
            "white", "sky", (-29, 1.6, 2.2), (5, 0.6, 1.8), (22, 5.5, 1.6), (-9, 9, 1.3), (38, 2, 2)
        ),
        _lighthouse().scale(0.85).move(-10, -0.2, -19),
        _beach().move(10.5, 0, -15),
        props.sailboat("navy", "coral").scale(0.8).move(6.5, _SEA, -34),
        props.sailboat("teal", "pink").move(-21, _SEA, -28),
    ]
    return land.assemble(
        Light(),
        table=boards(["#93bdd1", "#d3d0c4", "#93bdd1", "#d3d0c4", "#93bdd1"]) + barrels,
        on_table=mat(edge, "#4f6a9e") + rope + _keepsakes(),
        near=_deck()
        + _parasol().move(-6.3, 0, -2.4).scale(1, 0.85, 1)
        + props.life_ring().scale(0.7).move(7, 0.8, -0.2),
        far=kit.merge(far),
        moving=[
            Node("Waves", _waves(), at=(0, _SEA + 0.05, 0)),
            Node("Boat", props.sailboat("red", "yellow"), at=(-4.7, _SEA - 0.1, -17)),
            Node("Gulls", _gulls(), at=(0, 6.5, -26)),
        ],
    )
