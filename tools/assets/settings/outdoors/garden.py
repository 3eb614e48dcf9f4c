"""A spring morning on the lawn, with blossom behind a picket fence."""

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import oblong, post, ring, rod, turned
from tools.assets.settings.light import Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import boards, drawers, legs, mat


def _cutting_mat() -> Mesh:
    line = kit.mix("teal", "white", 0.4)
    grid = [decal(oblong(4.3, 0.03, 0, n * 0.48), line) for n in range(-3, 4)]
    grid += [decal(oblong(0.024, 2.9, (n + 0.5) * 0.476), line) for n in range(-5, 5)]
    return mat(kit.rectangle(4.7, 3.3, 0.3), kit.mix("teal", "navy", 0.12), kit.merge(grid))


def _toolbox() -> Mesh:
    lid = box((1.31, 0.24, 0.72), kit.mix("teal", "white", 0.25), (0, 0.44, 0), 0.1)
    grip = [(-0.28, 0.66, 0), (-0.28, 0.86, 0), (0.28, 0.86, 0), (0.28, 0.66, 0)]
    handle = kit.tube(kit.rounded(grip, 0.1, closed=False), 0.045, "white", 6)
    latch = box((0.14, 0.22, 0.06), "steel_light", (0.36, 0.33, 0.36))
    return box((1.25, 0.5, 0.66), "teal", radius=0.08) + lid + handle + latch.mirrored()


def _pencils() -> Mesh:
    mug = props.mug("white", "stone") + turned([(0.295, 0.25), (0.305, 0.38)], "coral")
    for turn, color in ((20, "yellow"), (150, "pink"), (260, "teal")):
        pencil = post(0.05, 0.95, color) + post(0.05, 0.16, "wood_pale", (0, 0.94, 0), top=0.008)
        mug += pencil.rotate(z=13).rotate(y=turn)
    return mug


def _tools() -> Mesh:
    jaw = kit.rounded_box((0.34, 0.3, 0.18), "steel", steps=1).move(x=0.13)
    head = kit.cut(kit.cylinder(0.21, 0.09, "steel", segments=14), jaw).move(x=0.55)
    eye = kit.torus(0.12, 0.05, "steel", 12, 6).move(x=-0.54)
    wrench = (head + kit.rounded_box((0.9, 0.07, 0.16), "steel", 0.03, 1) + eye).grounded()
    driver = kit.capsule(0.11, 0.55, "orange", 10) + rod((0, 0.2, 0), (0, 0.8, 0), 0.032, "steel")
    nut = kit.prism(kit.polygon(6, 0.11), 0.08, "brass", 0.015, [kit.circle(0.045, 8)], 1)
    nuts = kit.merge(nut.move(x, 0.04, z) for x, z in ((-3.9, 0), (-3.7, 0.2), (3.7, 0.2)))
    driver = driver.rotate(z=-95).grounded().rotate(y=235).move(3.6, 0, 1)
    return wrench.rotate(y=-62).move(-3.55, 0, 0.9) + driver + nuts


def _watering_can() -> Mesh:
    rose = post(0.08, 0.24, "butter", top=0.22).rotate(z=-50).move(1.05, 0.95)
    spout = rod((0.4, 0.25, 0), (1.1, 1, 0), 0.08, "coral")
    return (
        post(0.55, 1, "coral", top=0.48) + spout + rose + ring(0.4, 0.06, "coral", (-0.45, 0.7, 0))
    )


def _trees() -> Mesh:
    leafy = [(-9.5, -10, 1.3, "leaf"), (6.8, -12, 1.15, "leaf"), (12.5, -9.5, 1.35, "pink")]
    leafy += [(-18, -10, 1.2, "leaf"), (20, -11, 1.3, "leaf"), (-4.2, -14, 0.95, "pink")]
    pines = (-13.3, -11, 1.3), (-6.8, -13.5, 1.1), (9.7, -13, 1.25), (16.5, -12, 1.1), (3.9, -15, 1)
    parts = [land.tree(color).scale(size).move(x, 0, z) for x, z, size, color in leafy]
    parts += [
        land.pine(tips=kit.mix("leaf_dark", "leaf")).scale(size).move(x, 0, z)
        for x, z, size in pines
    ]
    for x in (-7.4, -12, 8.2, 14.8, -16):
        parts += [
            land.foliage(0.65, "leaf", (x, 0.3, -7.3)),
            land.foliage(0.45, "leaf", (x + 0.7, 0.2, -7.1)),
        ]
    return kit.merge(parts)


def _fence() -> Mesh:
    picket = plaque([(-0.16, 0), (0.16, 0), (0.16, 0.95), (0, 1.15), (-0.16, 0.95)], 0.08, "white")
    rail = box((42, 0.13, 0.07), "cream", (0, 0, -0.07))
    pickets = kit.merge(picket.move(x=index * 0.62) for index in range(-32, 33))
    return (pickets + rail.move(y=0.25) + rail.move(y=0.66)).move(z=-8.6)


def build() -> list[Node]:
    woods = [kit.mix("wood", "wood_light", share) for share in (0.35, 0.05, 0.45, 0.15, 0.35)]
    back = box((8.4, 0.5, 0.26), "wood_dark", (0, -0.05, -2.52), 0.08)
    daisies = [
        props.flower(color).scale(0.5).rotate(x=-70).move(y=0.14)
        for color in ("white", "blush", "butter")
    ]
    far = [
        land.ground("grass", kit.mix("grass", "leaf", 0.4), end=-16),
        land.sky("#c4ebf7", "sky", "sky", "sky"),
        land.hills(kit.mix("grass", "sky", 0.55), -30, (-28, 22, 1.6), (16, 22, 1.3)),
        land.hills(kit.mix("grass", "sky", 0.3), -22, (-7, 18, 1), (30, 18, 1.2)),
        _trees(),
        _fence(),
        land.tufts("leaf", 60),
        land.scattered(daisies, 30),
    ]
    sky = land.clouds(
        "white",
        "sky",
        (-18, 4, 1.8),
        (14, 4.6, 1.5),
        (31, 3, 1.9),
        (-36, 4, 1.6),
        (-6, 10, 1.4),
        (9, 13, 1.6),
    )
    return land.assemble(
        Light(),
        table=boards(woods) + legs("wood_dark") + drawers("wood") + back,
        on_table=_cutting_mat()
        + _toolbox().rotate(y=12).move(-3.35, 0, -1.85)
        + _pencils().move(-3.75, 0, -0.75)
        + _tools(),
        near=_watering_can().rotate(y=-20).move(-6.8, 0, -1.6),
        far=kit.merge(far),
        moving=[
            Node("Clouds", sky.move(z=-land.SKY), at=(0, 0, land.SKY)),
            Node("Butterfly", props.butterfly("orange").rotate(x=-35, z=-20), at=(-7.4, 1.6, -4.5)),
        ],
    )
