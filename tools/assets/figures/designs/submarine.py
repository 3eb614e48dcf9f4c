"""A submarine, whose side comes off in two halves."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, MIST, PEBBLE, PINE, ROSE
from tools.assets.figures.props import (
    FLOOR,
    gear,
    hollowed,
    panel,
    plinth,
    porthole,
    portion,
    row,
    slab,
    turned,
)
from tools.assets.parts import ORIGIN, ball, box, cord


def build(figure: Design) -> None:
    props = row(turned([(0.3, 0.1), (0.14, 0.5), (0.2, 0.95)], PEBBLE, (0, 0, -0.25), 10), 2, 1.2)
    weed = cord([(0, 0.1, 0), (0.1, 0.4, 0), (-0.05, 0.7, 0), (0.05, 0.95, 0)], (0.08, 0.04), PINE)
    frame = plinth("wood_pale", 3.0) + props + weed.move(1.3, 0, -0.5) + weed.move(-1.25, 0, -0.5)
    figure.fix(frame)
    profile = kit.spline(
        [(0.1, -1.5), (0.62, -0.95), (0.95, 0), (0.86, 1.1), (0.45, 1.68), (0.05, 1.8)], 3
    )
    hull = turned(profile, HONEY).rotate(z=90).scale(1, 1, 0.85).move(y=1.7)
    rudder = slab(
        [(1.0, 2.1), (1.35, 2.7), (1.6, 2.7), (1.45, 1.7), (1.6, 0.75), (1.35, 0.75), (1.0, 1.3)],
        0.14,
        BRICK,
        (0, 0, -0.05),
    )
    figure.part(
        "hull",
        portion(hull, (-3, 0, -2), (3, 4, 0.15)).paint(LINEN, lambda x, y, z: z > 0.149) + rudder,
    )
    bunk = panel(1.1, 0.62, DENIM, (-0.85, 1.9, 0.25), 0.2)
    figure.part("bunk", bunk, (-1.14, 1.88), (-0.56, 1.88), on="hull")
    cogs = [gear(0.34, "steel_dark", (0.1, 2.0, 0.23)), gear(0.32, "steel", (0.68, 1.75, 0.23))]
    figure.part("engine", kit.merge(cogs), (0.1, 2.0), (0.68, 1.75), on="hull")
    bow = hollowed(portion(hull, (-3, 0, 0.15), (-0.25, 4, 2)), bunk)
    bow += porthole(0.22, ORIGIN, BRICK).rotate(x=-15, y=-22).move(-1.2, 1.95, 0.67)
    bow += porthole(0.22, ORIGIN, BRICK).rotate(x=-18).move(-0.6, 2.0, 0.78)
    figure.part("bow", bow, (-0.85, 1.45), on="hull")
    stern = hollowed(portion(hull, (-0.25, 0, 0.15), (3, 4, 2)), *cogs)
    stern += porthole(0.22, ORIGIN, BRICK).rotate(x=-18, y=10).move(0.1, 1.9, 0.79)
    figure.part("stern", stern, (0.15, 1.45), on="hull")
    tower = hollowed(box((1.35, 0.95, 0.6), HONEY, (-0.3, 2.4, -0.18), 0.22), hull)
    figure.part("tower", tower, (-0.6, 3.0), on="hull")
    hatch = panel(1.2, 0.62, BRICK, (-0.3, 3.0, 0.25), 0.26) + porthole(0.17, (-0.6, 3.0, 0.38))
    figure.part("hatch", hatch, (0, 3.0), on="tower")
    scope = cord(
        [(-0.3, 3.38, -0.2), (-0.3, 3.65, -0.2), (-0.42, 3.77, -0.2), (-0.7, 3.77, -0.2)],
        0.085,
        "steel_dark",
    )
    figure.parts["tower"].mesh += scope + ball((0.05, 0.14, 0.14), MIST, (-0.77, 3.77, -0.2))
    blades = ball((0.06, 0.3, 0.16), "steel", (0, 0.3, 0)).rotate(y=35)
    screw = kit.merge(blades.rotate(x=120 * n + 30) for n in range(3))
    screw += ball((0.3, 0.26, 0.26), "steel_dark", (0.02, 0, 0))
    figure.part("propeller", screw.move(1.72, 1.7, 0), (1.72, 1.7), on="hull")
    clam = kit.merge(
        ball((0.13, 0.34, 0.12), ROSE, (0, 0.3, 0)).rotate(z=angle) for angle in range(-48, 49, 24)
    )
    figure.part("clam", clam.move(0.75, FLOOR, 0.75), (0.75, 0.5))
    figure.hide(critters.octopus(), "clam", (0.75, FLOOR, 0.7))
