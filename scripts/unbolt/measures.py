"""The contraption's measures, shared by the scenes and by the generator of their models."""

BENCH_TOP = 0.5
DECK_RADIUS = 1.55
FIRST_PLATE_Y = 1.4
PLATE_SPACING = 0.6
PLATE_HEIGHT = 0.5
RIM_HEIGHT = 0.06
SETTLE_DROP = 0.5

BOSS_REACH = 0.04
"""How far a boss's flat face stands out from its plate's radius."""
BOLT_REACH = 0.4
"""How far a cap's face stands out from its plate's radius."""
CAP_RADIUS = 0.225
CAP_DEPTH = 0.13

STRAP_DEPTH = -0.165
"""A strap runs this far behind the faces of the caps, so that it hides no colour."""
STRAP_THICKNESS = 0.06

SPINDLE_FOOT = 1.0
SPINDLE_LENGTH = 3.4
"""As modelled, for five plates."""
TOPPER_HEIGHT = 0.62


def plate_y(index: int, fallen_below: int = 0) -> float:
    return FIRST_PLATE_Y + PLATE_SPACING * index - SETTLE_DROP * fallen_below


def spindle_top(plates: int) -> float:
    return plate_y(plates)


def column_degrees(column: int, columns: int) -> float:
    """The column's angle, counter-clockwise from the plate's front as seen from above."""
    return (column + 0.5) * 360 / columns
