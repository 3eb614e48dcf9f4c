"""What several visitors wear."""

from tools.assets import kit
from tools.assets.companions.cat import Cat, on_face
from tools.assets.companions.cats import collar
from tools.assets.home.details import hoop
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, plaque
from tools.assets.settings.forms import bead, turned


def peaked_cap(color: Color, peak: Color) -> Mesh:
    crown = turned([(0.22, 0), (0.22, 0.09), (0.28, 0.17), (0.24, 0.22), (0, 0.24)], color)
    visor = ball((0.2, 0.025, 0.17), peak, (0, 0.03, 0.19)) + hoop(0.222, 0.025, peak, (0, 0.05, 0))
    return (crown + visor + bead((0.05, 0.05, 0.02), "yellow", (0, 0.14, 0.26))).move(0, 0.35, 0.05)


def lens(color: Color) -> Mesh:
    return on_face(kit.torus(0.14, 0.016, color, 16, 5).rotate(x=90).move(0.215, 0.01, 0.04))


def kerchief(cat: Cat, color: Color) -> Mesh:
    corner = plaque([(-0.17, 0), (0, -0.2), (0.17, 0)], 0.04, color).rotate(x=-20)
    return collar(cat, color) + corner.move(0, cat.neck * 0.85, 0.28 * cat.girth)


def clothe(cat: Cat, color: Color, low: float, high: float) -> None:
    band = kit.cylinder(0.7, high - low, color, 0, 8).move(y=(low + high) / 2)
    cat.on_body.append(kit.intersect(cat.torso(color).scale(1.05, 1, 1.05), band))
