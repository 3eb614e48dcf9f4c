"""A deck high in an old oak, with a rope bridge to the next tree."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, cord, decal, plaque
from tools.assets.settings.forms import (
    arch,
    bead,
    glowing,
    oblong,
    oval,
    pennants,
    post,
    ring,
    rod,
    sag,
    strung,
    turned,
)
from tools.assets.settings.light import Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import (
    SETBACK,
    house,
    mat,
    pane,
)

_BARK = "#96664a"


def _stump() -> Mesh:
    turn = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    wobble = 1 + 0.02 * np.sin(turn * 5) + 0.015 * np.sin(turn * 9)
    across = np.column_stack([np.cos(turn), np.sin(turn)])
    outline = np.sign(across) * np.abs(across) ** 0.72 * wobble[:, None] * (4.45, 2.4)
    rings = [
        decal(outline * size, ("#d9ab74", "#c4925c")[index % 2])
        .rotate(x=-90)
        .move(y=0.002 * index - 0.012)
        for index, size in enumerate((0.96, 0.88, 0.86, 0.76, 0.74))
    ]
    slice_ = kit.prism(outline, 0.55, _BARK, 0.06, steps=1).move(y=-0.295)
    trunk = post(2, 2, _BARK, (0, -land.TABLE_HEIGHT, 0), top=1.6)
    return kit.merge([slice_, trunk, *rings]).move(z=SETBACK)


def _deck() -> Mesh:
    planks = []
    for index in range(-8, 9):
        back = -4 + 3.2 * (abs(index) / 8) ** 3
        color = kit.mix("wood", "wood_dark", (0.2, 0.6, 0.35)[index % 3])
        planks.append(box((0.86, 0.3, 7 - back), color, (index * 0.9, -0.3, (7 + back) / 2)))
    tops = [(2.2, 1.5, -3.8), (4.6, 1.5, -3.2), (6.4, 1.5, -1.9), (7.4, 1.5, 0), (7.5, 1.5, 2.5)]
    posts = kit.merge(post(0.14, 1.8, _BARK, (x, 0, z)) for x, _, z in tops)
    rail = kit.tube(tops, 0.1, "wood_pale", 6)
    return kit.merge(planks) + (posts + rail + rail.move(y=-0.7)).mirrored()


def _oak() -> Mesh:
    trunk = turned(
        [(2.3, -8), (1.8, 0), (1.55, 4), (1.8, 9), (2.2, 14)], _BARK, segments=9
    ).faceted()
    bough = cord([(0.8, 4.4, 0), (2.6, 5.6, 0), (5, 6.2, -0.5), (8, 7.4, -1)], (0.7, 0.2), _BARK)
    door = (
        plaque(arch(1.5, 2.4), 0.3, "wood_pale")
        + plaque(arch(1.2, 2.2), 0.4, "teal")
        + bead(0.1, "brass", (0.35, 1, 0.25))
    )
    porthole = ring(0.42, 0.1, "wood_pale") + glowing(oval(0.42, 0.42))
    face = (door.move(z=1.7) + porthole.move(0, 3.3, 1.66)).rotate(y=28)
    lumps = (
        (-1.5, 7, 1.5, 1.9),
        (1.2, 7.4, 1, 1.6),
        (3.8, 7.5, -0.5, 1.4),
        (6.2, 8, -1, 1.4),
        (-4.2, 6, 0, 2.2),
        (8.6, 8.6, -1.5, 1.3),
    )
    leaves = kit.merge(
        land.foliage(r, ("leaf", "leaf_dark")[n % 2], (x, y, z))
        for n, (x, y, z, r) in enumerate(lumps)
    )
    landing = post(3, 0.3, "wood", (0.6, -0.32, 1))
    return trunk + bough + face + leaves + landing


def _neighbour() -> Mesh:
    trunk = turned([(1.3, -9), (0.9, 0), (0.8, 8)], _BARK, (0, 0, -2), 8).faceted()
    hut = house(3, 2, "#f0c26b", "coral", "leaf_dark") + pane(0, 2.2, "sky", 0.5)
    struts = rod((0, -2.4, -1), (2, -0.2, 0.6), 0.12, _BARK).mirrored()
    crown = kit.merge(
        land.foliage(r, "leaf", (x, y, -3))
        for x, y, r in ((0, 6.2, 2.6), (-2.8, 5, 1.7), (3, 4.8, 2.1))
    )
    return trunk + hut + struts + crown + post(2.7, 0.28, "wood", (0, -0.3, -0.6))


def _bridge() -> Mesh:
    way = sag((2, -2.6, -17), (8, 1.4, -11.6), 0.5, 13)
    slats = kit.merge(box((0.5, 0.1, 1.2), "wood_light").rotate(y=-34).move(*at) for at in way)
    hangers = kit.merge(rod(at, (at[0], at[1] + 0.9, at[2]), 0.025, "cream") for at in way[::2])
    return slats + (hangers + kit.tube(way + np.array([0, 0.9, 0]), 0.05, "cream", 4)).move(
        -0.3, 0, 0.5
    )


def _canopy() -> Mesh:
    random = np.random.default_rng(5)
    crowns = []
    for z, spread, count in ((0, 13, 8), (-6, 16, 9), (-13, 21, 9), (-22, 27, 10)):
        for x in np.linspace(-spread, spread, count):
            color = kit.mix("leaf_dark", "grass", random.uniform(0, 0.7))
            at = (x + random.uniform(-1, 1), random.uniform(-4.4, -3.2), z + random.uniform(-1, 1))
            # The crowns dip behind the table, so that nothing green stands behind the toy.
            at = (at[0], at[1] - 1.6 * np.exp(-((x / 7) ** 2)), at[2])
            crowns.append(land.foliage(2.5 - z * 0.04, color, at))
    return kit.merge(crowns)


def _finds() -> Mesh:
    acorn = bead((0.17, 0.22, 0.17), "wood_dark", (0, 0.2, 0)) + bead(
        (0.21, 0.12, 0.21), "bark", (0, 0.34, 0)
    )
    cap = turned([(0, 0.4), (0.42, 0.4), (0.33, 0.62), (0, 0.72)], "red")
    dots = bead((0.07, 0.04, 0.07), "white", (0.24, 0.64, 0)).around(5)
    toadstool = post(0.16, 0.45, "cream") + cap + dots
    return (
        toadstool.move(-3.4, 0, -1.6)
        + toadstool.scale(0.6).move(-3.8, 0, -1.1)
        + acorn.move(-3.7, 0, 0.3)
        + acorn.rotate(z=70).move(3.7, 0.1, 0.5)
    )


def build() -> list[Node]:
    tyre = ring(0.55, 0.2, "slate", (0, -2.7, 0)) + rod((0, 0, 0), (0, -2.1, 0), 0.04, "cream")
    veins = kit.merge(
        decal([(0, -0.03), (1.95, 0), (0, 0.03)], "#7f9cbd").rotate(z=turn).scale(1.1, 0.75, 1)
        for turn in range(0, 360, 30)
    )
    flags = strung(
        sag((-8, 7.2, -7), (9, 8.6, -12), 0.9, 20),
        pennants(0.55, "coral", "butter", "sky", "white"),
    )
    far = [
        land.ground("#2f7d5c", "#3a8f62", end=-16).move(y=-4.5),
        glowing(oblong(140, 12, 0, -6.2), "#a9d3cb", (0, 0, -33)),
        land.sky("#fbf6cf", "#cdeedc", "#9cdbe6"),
        land.hills("#cfe6df", -44, (-22, 26, 2), (24, 28, 2.8)),
        land.hills("#b9dcd6", -34, (2, 30, 0.9), (-34, 22, 1.2), (38, 20, 1.2)),
        land.clouds("white", "mint", (-9, 4, 1.4), (13, 7, 1.5)),
        _canopy(),
        _oak().move(-8.8, 0, -5.6),
        _neighbour().move(10.2, 1.5, -11.5),
        _bridge(),
        flags,
    ]
    return land.assemble(
        Light("#fbffee", haze="#c9e6e0"),
        table=_stump(),
        on_table=mat(oval(2.35, 1.65), "#5f7fa5", veins) + _finds(),
        near=_deck(),
        far=kit.merge(far),
        moving=[Node("Swing", tyre, at=(-5.3, 5.7, -5.8))],
    )
