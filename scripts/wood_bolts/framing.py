"""Fits a board into the room that the HUD leaves for it."""

from dataclasses import dataclass

from godot import Rect2, Vector2

RIM = 0.7
"""The wood around the outermost holes. Like all lengths here, it is in hole spacings."""

_UNDERSIDE = 0.12  # The board's lower edge shows its thickness.
_GAP = 0.2
_FINGER_PX = 44.5
_LARGEST_PITCH_PX = 96.0
_WIDEST_ASPECT = 1.45


@dataclass(frozen=True)
class Room:
    rect: Rect2
    wide: bool
    """In a wide room the board hangs from the plaque, and grows sideways."""


@dataclass(frozen=True)
class Framing:
    pitch: float
    """The px from one hole to the next."""
    centre: Vector2
    """Where the middle of the grid lies on the screen."""
    side_columns: int
    """The columns of plugged holes that are added on each side of the level."""
    size: Vector2
    """The size of the board's face."""

    @property
    def rect(self) -> Rect2:
        """All that the board covers on the screen."""
        corner = self.centre - self.size * self.pitch / 2
        return Rect2(corner, (self.size + Vector2(0, _UNDERSIDE)) * self.pitch)


def fit_board(columns: int, rows: int, room: Room) -> Framing:
    """Where room is short, the gap around the board goes before holes get too small to tap."""
    face = Vector2(columns - 1 + 2 * RIM, rows - 1 + 2 * RIM)
    # The plaque may cover the rim, but not the square that belongs to a hole.
    tucked = RIM - 0.5 if room.wide else 0.0
    needed = face + Vector2(0, _UNDERSIDE - tucked)
    space = room.rect.size
    roomy = min(space.x / (needed.x + 2 * _GAP), space.y / (needed.y + _GAP))
    tight = min(space.x / needed.x, space.y / needed.y)
    pitch = min(max(roomy, min(tight, _FINGER_PX), 1.0), _LARGEST_PITCH_PX)
    centre = room.rect.get_center() - Vector2(0, _UNDERSIDE / 2 * pitch)
    if not room.wide:
        return Framing(pitch, centre, 0, face)
    widest = min(space.x / pitch, face.y * _WIDEST_ASPECT)
    side_columns = max(int((widest - face.x) / 2), 0)
    drop = min(space.y / pitch - needed.y, _GAP) / 3
    centre = Vector2(centre.x, room.rect.position.y + (face.y / 2 - tucked + drop) * pitch)
    return Framing(pitch, centre, side_columns, face + Vector2(2 * side_columns, 0))
