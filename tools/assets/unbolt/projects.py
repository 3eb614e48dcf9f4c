"""The tin toys that the cat builds from salvaged bolts, each in six pieces."""

from scripts.rules.unbolt.parts import Project
from scripts.unbolt.project_sheet import HEIGHT, PIECES, SCALE, WIDTH
from tools.assets.kit import PALETTE
from tools.assets.ui.colors import INK


def _path(outline: str, paint: str = "") -> str:
    return f'<path d="{outline}" fill="{PALETTE[paint] if paint else "none"}"/>'


def _disc(x: float, y: float, radius: float, paint: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{PALETTE[paint]}"/>'


def _block(x: float, y: float, width: float, height: float, paint: str) -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="4" fill="{PALETTE[paint]}"/>'


def _eye(x: float, y: float) -> str:
    return _disc(x, y, 1.4, "ink")


def _wheel(x: float, y: float, radius: float) -> str:
    return _disc(x, y, radius, "slate") + _disc(x, y, radius / 2, "cream")


_PETALS = (50, 10), (61, 15), (61, 27), (50, 32), (39, 27), (39, 15)
_PIECES = {
    Project.FISH: (
        _path("M34 38L7 18q8 20 0 40z", "coral"),
        _path("M34 28q2-22 26-18l-2 14z", "coral"),
        _path("M38 50q0 16 20 16l-2-14z", "coral"),
        _path("M26 38q14-20 34-19v38q-20 1-34-19z", "orange") + _path("M50 28q-5 4 0 8"),
        _path("M60 19q20 3 27 19q-7 16-27 19q-8-19 0-38z", "peach") + _eye(73, 33),
        _disc(91, 17, 6, "sky") + _disc(82, 7, 3, "sky"),
    ),
    Project.BOAT: (
        _path("M48 5h4v50h-4z", "wood"),
        _path("M12 53h76q-6 16-20 16h-36q-14 0-20-16z", "coral"),
        _path("M54 14q24 12 28 33h-28z", "white"),
        _path("M46 18q-18 12-24 29h24z", "butter"),
        _path("M52 3l20 5l-20 6z", "pink"),
        _path("M4 68q8-7 15 0t15 0t15 0t15 0t15 0t16 0v5h-91z", "sky"),
    ),
    Project.MOUSE: (
        _path("M22 54q-20 0-12-14t-4-18"),
        _path("M18 62q0-34 30-32q20 2 20 32z", "lavender"),
        _path("M62 36q20 4 30 22q-8 6-30 4z", "lavender") + _eye(77, 45) + _disc(92, 57, 3, "pink"),
        _disc(60, 27, 12, "lavender") + _disc(60, 27, 7, "pink"),
        _wheel(36, 64, 8) + _wheel(64, 65, 7),
        _path("M35 31v-9q-14 3-12-7q3-8 14 0q11-8 14 0q2 10-12 7v8z", "brass"),
    ),
    Project.CAR: (
        _path("M24 36q6-22 18-22h16q14 0 20 22z", "white") + _path("M33 34l7-12h22l7 12z", "sky"),
        _path("M8 44q0-10 12-10h58q14 2 14 12v10h-84z", "teal"),
        _wheel(27, 58, 11),
        _wheel(73, 58, 11),
        _disc(88, 42, 6, "butter"),
        _path("M14 35v-15l-11 6l11 5", "pink"),
    ),
    Project.BUTTERFLY: (
        _path("M48 42q-30 0-28 18q8 18 28-2z", "butter"),
        _path("M52 42q30 0 28 18q-8 18-28-2z", "butter"),
        _path("M48 42q-44 6-40-24q12-22 40 12z", "pink") + _disc(27, 26, 8, "white"),
        _path("M52 42q44 6 40-24q-12-22-40 12z", "pink") + _disc(73, 26, 8, "white"),
        _block(45, 25, 10, 40, "lavender"),
        _path("M47 14q-2-9-9-10M53 14q2-9 9-10") + _disc(50, 20, 8, "lavender"),
    ),
    Project.ROBOT: (
        _block(35, 58, 12, 15, "steel_dark") + _block(53, 58, 12, 15, "steel_dark"),
        _block(16, 40, 20, 8, "steel") + _block(11, 38, 9, 20, "coral"),
        _block(64, 40, 20, 8, "steel") + _block(80, 28, 9, 20, "coral"),
        _block(32, 35, 36, 27, "teal") + _block(40, 41, 20, 14, "cream"),
        _block(35, 14, 30, 20, "steel_light") + _eye(43, 22) + _eye(57, 22),
        _path("M50 8v6") + _disc(50, 6, 4, "butter"),
    ),
    Project.FLOWER: (
        _path("M48 28h4v30h-4z", "leaf"),
        _path("M48 52q-20 4-25-12q18-4 25 12z", "grass"),
        _path("M52 51q20 4 25-12q-18-4-25 12z", "grass"),
        _path("M35 59h30l-4 14h-22z", "coral") + _block(32, 54, 36, 7, "coral"),
        "".join(_disc(x, y, 8, "pink") for x, y in _PETALS),
        _disc(50, 21, 8, "butter"),
    ),
    Project.PLANE: (
        _path("M10 38l-5-24h10l14 20z", "coral"),
        _path("M48 32l-6-24h12l12 24z", "peach"),
        _path("M8 35q40-8 70-6q10 2 10 10t-10 10q-40 2-70-8z", "cream"),
        _path("M46 42l-12 26h14l20-26z", "coral"),
        _path("M56 30q10-18 20 0z", "sky"),
        _path("M91 39q-7-24 0-24t0 24q7 24 0 24t0-24z", "brass"),
    ),
    Project.SNAIL: (
        _path("M4 68q14-14 34-14h40v14z", "mint"),
        _path("M68 68v-28q0-12 12-12t12 12q0 28-24 28z", "mint") + _eye(77, 38) + _eye(86, 38),
        _disc(41, 35, 25, "orange"),
        _disc(44, 36, 14, "peach") + _path("M44 44q-9-1-8-9t10-7"),
        _path("M77 28l-3-14") + _disc(74, 12, 5, "pink"),
        _path("M85 29l5-15") + _disc(90, 12, 5, "pink"),
    ),
    Project.ROCKET: (
        _path("M38 38q-16 8-14 28l16-10z", "teal"),
        _path("M62 38q16 8 14 28l-16-10z", "teal"),
        _path("M39 19h22q7 20 0 39h-22q-7-19 0-39z", "white"),
        _path("M39 19q3-11 11-17q8 6 11 17z", "coral"),
        _disc(50, 31, 8, "sky"),
        _path("M42 59h16q0 9-8 14q-8-5-8-14z", "orange"),
    ),
    Project.CROWN: (
        _path("M22 54q-2-36 28-36t28 36z", "coral"),
        _path("M20 56l-10-34l32 20v14z", "yellow") + _disc(10, 20, 5, "white"),
        _path("M80 56l10-34l-32 20v14z", "yellow") + _disc(90, 20, 5, "white"),
        _path("M32 56l18-44l18 44z", "yellow") + _disc(50, 9, 6, "white"),
        _block(17, 54, 66, 14, "brass"),
        _path("M50 50l11 11l-11 11l-11-11z", "sky"),
    ),
}


def sheet(project: Project) -> str:
    cells = "".join(
        f'<g transform="translate({index * WIDTH})">{piece}</g>\n'
        for index, piece in enumerate(_PIECES[project])
    )
    size = f'width="{PIECES * WIDTH * SCALE}" height="{HEIGHT * SCALE}"'
    view = f'viewBox="0 0 {PIECES * WIDTH} {HEIGHT}"'
    pen = f'stroke="#{INK}" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} {pen}>\n{cells}</svg>\n'
