"""The layout of the pictures of what the cat builds, for the scenes and for their generator."""

from scripts.rules.unbolt.parts import Project

WIDTH = 100
HEIGHT = 75
SCALE = 3
"""The pixels of a sheet for each unit of a picture."""
PIECES = 6
"""A sheet has the pieces side by side, in the order in which they are fitted."""

JOINTS = {
    Project.FISH: ((20, 38), (46, 17), (48, 59), (43, 38), (68, 46), (91, 17)),
    Project.BOAT: ((50, 47), (35, 61), (63, 36), (37, 39), (56, 8), (72, 69)),
    Project.MOUSE: ((13, 42), (44, 48), (76, 53), (60, 27), (36, 64), (37, 17)),
    Project.CAR: ((50, 20), (50, 45), (27, 58), (73, 58), (88, 42), (9, 26)),
    Project.BUTTERFLY: ((33, 56), (67, 56), (27, 26), (73, 26), (50, 46), (50, 20)),
    Project.ROBOT: ((41, 67), (22, 44), (78, 44), (50, 48), (50, 28), (50, 6)),
    Project.FLOWER: ((50, 44), (34, 46), (66, 45), (50, 64), (36, 21), (50, 21)),
    Project.PLANE: ((14, 24), (54, 19), (34, 39), (48, 54), (66, 30), (91, 39)),
    Project.SNAIL: ((40, 62), (80, 47), (24, 36), (44, 36), (74, 12), (90, 12)),
    Project.ROCKET: ((31, 55), (69, 55), (50, 47), (50, 12), (50, 31), (50, 66)),
    Project.CROWN: ((50, 25), (22, 42), (78, 42), (50, 42), (32, 61), (50, 61)),
}
"""Where each piece is bolted on."""


def file_of(project: str) -> str:
    return f"res://assets/textures/unbolt/{project}.svg"
