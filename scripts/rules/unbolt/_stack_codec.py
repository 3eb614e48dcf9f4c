"""A stack's plates as JSON."""

from typing import Any

from scripts.rules.fields import Field
from scripts.rules.unbolt.level import Plate
from scripts.rules.unbolt.parts import Color, Paint, Shape

COLUMNS = "ABCDEF"
MIN_COLUMNS = 3
MAX_PLATES = 6
MIN_RADIUS = 0.7
MAX_RADIUS = 1.3
_MAX_OVERHANG = 0.45
"""A plate that juts out further would hide the bolts under it from the camera."""


def overhangs(plate: Plate, below: Plate) -> bool:
    return round(plate.radius - below.radius, 6) > _MAX_OVERHANG


def encode_plate(plate: Plate) -> dict[str, Any]:
    looks = {"shape": plate.shape.value, "paint": plate.paint.value, "radius": plate.radius}
    return {**looks, "bolts": [color and color.value for color in plate.bolts]}


def read_plates(listed: Field) -> tuple[Plate, ...]:
    plates: list[Plate] = []
    for field in listed.items(1, MAX_PLATES):
        fields = field.record(["radius", "bolts"], ["shape", "paint"])
        counts = (len(plates[0].bolts),) * 2 if plates else (MIN_COLUMNS, len(COLUMNS))
        places = fields["bolts"].items(*counts)
        plate = Plate(
            fields["radius"].number(MIN_RADIUS, MAX_RADIUS),
            tuple(
                None if each.value is None else Color(each.choice(list(Color))) for each in places
            ),
            Shape(fields.get("shape", Field(Shape.HEXAGON)).choice(list(Shape))),
            Paint(fields.get("paint", Field(Paint.OAK)).choice(list(Paint))),
        )
        if not any(plate.bolts):
            raise fields["bolts"].error("a plate needs at least one bolt")
        if plates and overhangs(plate, plates[-1]):
            raise fields["radius"].error(f"exceeds the plate below by more than {_MAX_OVERHANG}")
        plates.append(plate)
    return tuple(plates)
