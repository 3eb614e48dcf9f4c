"""The symbol of each colour, for players who cannot tell the colours apart."""

import numpy as np

from scripts.rules.unbolt.parts import Color
from tools.assets.kit import circle, polygon, rounded, star
from tools.assets.kit.mesh import Floats


def _heart() -> Floats:
    angles = np.radians(np.linspace(-40, 150, 8))
    lobe = np.column_stack([0.47 + 0.5 * np.cos(angles), 0.3 + 0.52 * np.sin(angles)])
    return np.concatenate([[(0, -0.92)], lobe, lobe[::-1] * (-1, 1)])


def _cross() -> Floats:
    arm = np.array([(0.33, -0.33), (0.95, -0.33), (0.95, 0.33)])
    quarter_turn = np.array([(0, 1), (-1, 0)])
    return np.concatenate([arm @ np.linalg.matrix_power(quarter_turn, n) for n in range(4)])


SYMBOLS = {
    Color.RED: _heart(),
    Color.BLUE: circle(0.8, 16),
    Color.GREEN: rounded(polygon(3, 1.2, 90) - (0, 0.08), 0.35),
    Color.YELLOW: rounded(star(5, 1.2, 0.58), 0.18, 2),
    Color.PURPLE: rounded(_cross(), 0.16, 2),
}
"""Outlines of about unit radius."""

HEAD = rounded(polygon(5, 1.08, 90), 0.3)
"""The outline of a bolt's cap."""


def symbol_color(color: Color) -> str:
    return "bark" if color is Color.YELLOW else "white"
