"""A tower crane, with a girder at one end of its jib and cargo at the other."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud
from tools.assets.figures.mechanisms import beam, guard, string
from tools.assets.figures.paints import BRICK, DENIM, GINGER, HONEY, LINEN, MIST, PEBBLE, darker
from tools.assets.figures.props import FLOOR, coin, lattice, panel, plinth, rod, row, turned
from tools.assets.parts import ORIGIN, ball, box, plaque


def build(figure: Design) -> None:
    mast = lattice(2.9, 0.42, BRICK).rotate(z=90).move(0, 1.7, -0.55)
    cab = box((0.72, 0.62, 0.5), HONEY, (0, 3.1, -0.5), 0.1)
    cab += panel(0.52, 0.24, MIST, (0, 3.53, -0.25), 0.04) + ball(0.09, "butter", (0, 3.78, -0.5))
    foot = box((1.0, 0.25, 0.6), "slate", (0, FLOOR, -0.6))
    foot += coin(0.1, 0.6, "slate", (0, 3.2, -0.15))
    cone = turned(
        [(0.2, FLOOR), (0.2, 0.22), (0.13, 0.22), (0.03, 0.6)], GINGER, (1.15, 0, 0.65), 10
    )
    figure.fix(plinth(PEBBLE, 3.0, 2.2) + mast + cab + foot + cone)
    arm = beam("jib", (0, 3.2, 0), 1.05, 23)
    figure.fix(lattice(3.1, 0.28, BRICK).move(y=3.2), arm.beam)
    for hook, top, half in ((arm.left, 1.55, 0.7), (arm.right, 2.0, 0.5)):
        sling = rod((half, top - 0.03, 0), (0, top + 0.3, 0), 0.025, "slate").mirrored()
        sling += ball((0.11, 0.13, 0.08), BRICK, (0, top + 0.36, 0))
        figure.fix(string(hook, top + 0.3, "slate") + sling.move(x=hook.pivot[0]), hook)
    flanges = kit.merge(
        box((1.76, 0.08, 0.38), darker(BRICK), (-1.05, y, 0), 0.03) for y in (0.9, 1.48)
    )
    girder = box((1.72, 0.56, 0.22), BRICK, (-1.05, 0.96, 0)) + flanges
    figure.part("girder", girder, (-1.63, 1.23), (-1.05, 1.23), (-0.47, 1.23), joint=arm.left)
    crate = box((1.2, 0.6, 0.32), "wood", (1.05, 1.4, 0))
    crate += row(box((0.08, 0.62, 0.36), "wood_dark", radius=0.02), 2, 1.16).move(1.05, 1.39, 0)
    figure.part("crate", crate, (0.76, 1.71), (1.34, 1.71), joint=arm.right)
    container = box((1.72, 0.58, 0.32), DENIM, (1.05, 0.83, 0))
    container += row(box((0.05, 0.5, 0.36), darker(DENIM), radius=0.02), 4, 0.55).move(
        1.05, 0.87, 0
    )
    figure.part("container", container, (0.47, 1.12), (1.05, 1.12), on="crate")
    sign = panel(1.16, 0.56, LINEN, (1.34, 1.12, 0.29), 0.24)
    sign += plaque(kit.rounded(kit.polygon(3, 0.22, 90), 0.05), 0.04, BRICK, (1.05, 1.08, 0.42))
    figure.part("sign", sign, (1.63, 1.12), on="container")
    guard(figure, arm.left, cloud(1.75, 0.66).move(-0.97, 2.2, 0.6), 0.12, 0.58)
    guard(figure, arm.right, cloud(1.7, 0.66).move(0.97, 2.55, 0.78), 0.55, 0.45)
    barrier = panel(1.25, 0.46, LINEN, (-0.6, 0.43, 0.95), 0.18)
    barrier += row(box((0.1, 0.2, 0.4), "slate"), 2, 1.0).move(-0.6, 0.12, 0.9)
    barrier += row(panel(0.12, 0.46, BRICK, ORIGIN, 0.2), 3, 0.56).move(-0.6, 0.43, 0.95)
    figure.part("barrier", barrier, (-0.89, 0.42), (-0.31, 0.42))
    figure.hide(critters.kitten().scale(0.85), "crate", (0.5, FLOOR, 0.9))
