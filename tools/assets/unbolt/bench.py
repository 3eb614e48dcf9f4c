"""The turntable and its spindle."""

from scripts.unbolt.measures import DECK_RADIUS, SPINDLE_LENGTH
from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.unbolt.hardware import thread


def _hexagon(radius: float, height: float, color: str, bottom: float) -> Mesh:
    outline = kit.rounded(kit.polygon(6, radius), 0.18, 4)
    return kit.prism(outline, height, color, 0.06).grounded(bottom)


def turntable() -> Mesh:
    deck = _hexagon(DECK_RADIUS, 0.32, "wood_dark", 0.66) + _hexagon(1.36, 0.12, "wood", 0.9)
    studs = kit.ellipsoid((0.07, 0.04, 0.07), "brass", 10).move(1.12, 1.02).around(6)
    hub = kit.cone(0.46, 0.3, 0.12, "brass", 0.04).grounded(1.0)
    return deck + studs + hub


def spindle() -> Mesh:
    return thread(0.125, SPINDLE_LENGTH - 0.1, 0.1, "steel_light").finish("satin")
