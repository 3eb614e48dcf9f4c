"""The ornaments that crown a spindle. Each stands on y = 0 and faces +Z."""

from collections.abc import Callable

from scripts.rules.unbolt.parts import Topper
from tools.assets import kit
from tools.assets.kit import Mesh, Node


def _nut() -> Mesh:
    return kit.prism(kit.rounded(kit.polygon(6, 0.24), 0.04, 2), 0.13, "brass", 0.025).move(y=0.02)


def _knob() -> Mesh:
    wing = kit.hull(
        kit.ellipsoid((0.14, 0.15, 0.055), "brass", 12).move(0.32, 0.31)
        + kit.ellipsoid((0.06, 0.06, 0.05), "brass", 8).move(0.12, 0.12)
    )
    return wing.mirrored() + kit.cone(0.19, 0.13, 0.22, "brass", 0.06).move(y=0.17)


def _star() -> Mesh:
    star = kit.prism(kit.rounded(kit.star(5, 0.42, 0.21), 0.08), 0.17, "yellow", 0.035)
    return star.rotate(x=90).move(y=0.3)


def _cherry() -> Mesh:
    swirl = kit.merge(
        kit.torus(0.27 - n * 0.09, 0.09, "white").move(y=0.08 + n * 0.09) for n in range(2)
    )
    stalk = kit.tube(
        kit.spline([(0, 0.45, 0), (0.03, 0.58, 0), (0.13, 0.66, 0)]), 0.018, "leaf_dark"
    )
    return swirl + kit.ellipsoid(0.17, "red").move(y=0.34) + stalk


def _roof() -> Mesh:
    tiers = (
        kit.cone(0.62 - n * 0.19, 0.26 - n * 0.12, 0.19, "coral", segments=8).move(
            y=0.13 + n * 0.15
        )
        for n in range(3)
    )
    return kit.merge(tiers) + kit.ellipsoid(0.07, "brass").move(y=0.56)


def _rocket() -> Mesh:
    profile = kit.spline([(0.13, 0.06), (0.2, 0.26), (0.14, 0.5), (0, 0.7)], 4)
    body = kit.lathe(profile, "white", 16).paint("red", lambda x, y, z: y > 0.5)
    fin = kit.prism(kit.rounded([(0.12, 0.33), (0.12, 0.1), (0.38, 0)], 0.06), 0.05, "red", 0.012)
    porthole = kit.ellipsoid((0.08, 0.08, 0.03), "blue").move(0, 0.33, 0.18)
    return body + fin.rotate(x=90).around(4).rotate(y=45) + porthole.around(2)


def _cat() -> Mesh:
    ear = kit.cone(0.12, 0.02, 0.2, "orange").scale(1, 1, 0.6).rotate(z=-24).move(0.2, 0.54)
    eye = kit.ellipsoid((0.035, 0.048, 0.02), "ink", 10) + kit.ellipsoid(0.013, "white", 6).move(
        0.01, 0.018, 0.015
    )
    muzzle = kit.ellipsoid((0.07, 0.052, 0.05), "white", 10).move(0.05, 0.23, 0.245)
    face = (ear + eye.move(0.13, 0.35, 0.243) + muzzle).mirrored()
    nose = kit.ellipsoid((0.03, 0.02, 0.02), "pink", 8).move(0, 0.275, 0.285)
    return kit.ellipsoid((0.33, 0.25, 0.27), "orange", 20).move(y=0.3) + face + nose


def _flag() -> Mesh:
    cloth = kit.prism(kit.rounded([(0, 0.64), (0, 0.26), (0.62, 0.45)], 0.06), 0.05, "red", 0.015)
    pole = kit.capsule(0.035, 0.68, "white").move(y=0.34) + kit.ellipsoid(0.06, "brass").move(
        y=0.68
    )
    return cloth.rotate(x=90) + pole


def _crown() -> Mesh:
    spike = kit.cone(0.11, 0.02, 0.26, "yellow", segments=8).move(y=0.13)
    point = (spike + kit.ellipsoid(0.05, "white", 8).move(y=0.28)).rotate(x=16).move(0, 0.2, 0.22)
    band = kit.cone(0.29, 0.33, 0.17, "yellow").move(y=0.14)
    return band + point.around(6) + kit.ellipsoid((0.2, 0.17, 0.2), "red").move(y=0.24)


def _sprout() -> Mesh:
    leaf = kit.ellipsoid((0.22, 0.05, 0.13), "leaf").move(x=0.2).rotate(x=35, z=28).move(y=0.4)
    pot = kit.cone(0.15, 0.21, 0.2, "coral").move(y=0.17)
    return leaf.mirrored() + pot + kit.capsule(0.03, 0.3, "leaf_dark").move(y=0.3)


def _mushroom() -> Mesh:
    cap = kit.lathe(kit.spline([(0, 0), (0.38, 0.01), (0.33, 0.17), (0.17, 0.28), (0, 0.3)]), "red")
    spot = kit.ellipsoid((0.07, 0.025, 0.07), "white", 10)
    spots = spot.rotate(x=48).move(0, 0.195, 0.295).around(6) + spot.move(y=0.295)
    return (cap + spots).move(y=0.28) + kit.cone(0.16, 0.11, 0.3, "cream").move(y=0.17)


def _propeller() -> Mesh:
    blade = kit.ellipsoid((0.3, 0.03, 0.12), "teal").rotate(x=25).move(0.34, 0.34)
    mast = kit.cone(0.12, 0.05, 0.34, "white").move(y=0.2) + kit.ellipsoid(0.1, "red").move(y=0.37)
    return blade.around(3) + mast


def _bird() -> Mesh:
    body = kit.ellipsoid((0.27, 0.19, 0.2), "yellow").move(y=0.24)
    head = kit.ellipsoid(0.155, "yellow").move(0.15, 0.46)
    beak = kit.cone(0.06, 0.01, 0.13, "orange", segments=8).rotate(z=-90).move(0.34, 0.45)
    tail = kit.ellipsoid((0.16, 0.05, 0.1), "yellow").rotate(z=-45).move(-0.26, 0.35)
    wing = kit.ellipsoid((0.15, 0.09, 0.04), "orange").rotate(z=-20).move(-0.03, 0.27, 0.18)
    side = wing + kit.ellipsoid(0.026, "ink", 8).move(0.21, 0.5, 0.13)
    return body + head + beak + tail + side + side.scale(1, 1, -1)


_MODELS: dict[Topper, Callable[[], Mesh]] = {
    Topper.KNOB: _knob,
    Topper.STAR: _star,
    Topper.CHERRY: _cherry,
    Topper.ROOF: _roof,
    Topper.ROCKET: _rocket,
    Topper.CAT: _cat,
    Topper.FLAG: _flag,
    Topper.CROWN: _crown,
    Topper.SPROUT: _sprout,
    Topper.MUSHROOM: _mushroom,
    Topper.PROPELLER: _propeller,
    Topper.BIRD: _bird,
}


def topper(kind: Topper) -> Mesh:
    return (_nut() + _MODELS[kind]()).finish("satin")


def parts() -> list[Node]:
    return [Node(f"topper_{kind}", topper(kind)) for kind in Topper]
