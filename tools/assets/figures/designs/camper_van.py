"""A camper van, packed for the beach."""

from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.paints import HONEY, LAGOON, LINEN, PEBBLE, PLUM, ROSE
from tools.assets.figures.props import (
    FLOOR,
    both_sides,
    hoop,
    oval,
    panel,
    plinth,
    portion,
    radial,
    row,
    slab,
    wheel,
)
from tools.assets.parts import ORIGIN, ball, box


def build(figure: Design) -> None:
    figure.fix(plinth(PEBBLE, 3.3, 2.1))
    shape = slab(
        [(-1.75, 0.5), (1.75, 0.5), (1.75, 2.35), (-1.35, 2.35), (-1.75, 1.5)],
        1.3,
        LAGOON,
        corner=0.4,
    )
    body = portion(shape, (-3, 0, -2), (3, 1.55, 2))
    body += portion(shape, (-3, 1.55, -2), (3, 3, 2)).paint(LINEN)
    panes = row(panel(0.62, 0.5, "navy", ORIGIN, 0.04), 4, 0.74).move(0.1, 1.93, 0.65)
    body += both_sides(panes + ball((0.08, 0.15, 0.15), "butter", (-1.75, 1.1, 0.4)))
    body += box((0.05, 0.55, 1.05), "navy").rotate(z=-25).move(-1.69, 1.62, 0)
    body += row(box((0.2, 0.18, 1.36), "steel_light", radius=0.08), 2, 3.45).move(y=0.52)
    body += row(wheel(0.42, "slate", LINEN, (0, 0.58, -0.72)), 2, 2.2)
    figure.part("body", body, (-0.72, 1.3), (0.5, 0.88), (0.5, 1.5))
    for name, x in (("wheel_front", -1.1), ("wheel_back", 1.22)):
        figure.part(name, wheel(0.42, "slate", LINEN, (x, 0.58, 0.76)), (x, 0.58), on="body")
    cab = slab(
        [(-1.62, 1.03), (-0.45, 1.03), (-0.45, 2.25), (-1.3, 2.25), (-1.62, 1.55)],
        0.26,
        LAGOON,
        (0, 0, 0.78),
    )
    cab += slab(
        [(-1.46, 1.68), (-0.57, 1.68), (-0.57, 2.14), (-1.24, 2.14)],
        0.05,
        "navy",
        (0, 0, 0.91),
        0.06,
    )
    figure.part("cab_door", cab, (-1.3, 1.33), on="body")
    slider = panel(1.16, 1.68, ROSE, (0.2, 1.41, 0.78), 0.26)
    slider += row(panel(0.44, 0.42, "navy", ORIGIN, 0.05), 2, 0.52).move(0.2, 1.93, 0.91)
    daisy = radial(ball((0.06, 0.11, 0.025), LINEN, (0, 0.13, 0)), 6)
    daisy += ball((0.07, 0.07, 0.04), HONEY)
    figure.part("side_door", slider + daisy.move(0.47, 1.2, 0.91), (-0.08, 1.2), on="body")
    for name, x, color in (("trunk", -0.55, "wood_dark"), ("hamper", 1.0, PLUM)):
        case = box((0.85, 0.72, 0.8), color, (x, 2.35, -0.1), 0.1)
        case += hoop(0.14, 0.035, HONEY, (x, 3.08, -0.1))
        mesh = case + row(box((0.07, 0.74, 0.83), HONEY, radius=0.02), 2, 0.66).move(x, 2.35, -0.1)
        figure.part(name, mesh, (x, 2.7), on="body")
    board = slab(oval(2.9, 0.72), 0.26, HONEY, (0.22, 2.71, 0.45), 0)
    board += row(panel(0.12, 0.56, LINEN, ORIGIN, 0.28), 2, 1.0).move(0.22, 2.71, 0.45)
    figure.part("surfboard", board, (0.22, 2.71), on="body")
    figure.hide(critters.bunny(), "body", (0, FLOOR, 0))
