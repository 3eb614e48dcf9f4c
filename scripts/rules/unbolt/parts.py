"""The colours, shapes and ornaments that contraptions come in."""

from enum import StrEnum, auto


class Color(StrEnum):
    RED = auto()
    BLUE = auto()
    GREEN = auto()
    YELLOW = auto()
    PURPLE = auto()


class Shape(StrEnum):
    HEXAGON = auto()
    ROUND = auto()
    OCTAGON = auto()
    SQUARE = auto()
    PENTAGON = auto()
    GEAR = auto()
    FLOWER = auto()


class Paint(StrEnum):
    PINE = auto()
    OAK = auto()
    WALNUT = auto()
    CREAM = auto()
    ROSE = auto()
    MINT = auto()
    SKY = auto()
    LILAC = auto()


class Topper(StrEnum):
    KNOB = auto()
    STAR = auto()
    CHERRY = auto()
    ROOF = auto()
    ROCKET = auto()
    CAT = auto()
    FLAG = auto()
    CROWN = auto()
    SPROUT = auto()
    MUSHROOM = auto()
    PROPELLER = auto()
    BIRD = auto()


class Project(StrEnum):
    """What the cat builds from the bolts of its order."""

    FISH = auto()
    BOAT = auto()
    MOUSE = auto()
    CAR = auto()
    BUTTERFLY = auto()
    ROBOT = auto()
    FLOWER = auto()
    PLANE = auto()
    SNAIL = auto()
    ROCKET = auto()
    CROWN = auto()
