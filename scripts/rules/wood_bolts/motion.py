"""A move as a scene shows it: frames at a fixed step, with what is heard on the way."""

from dataclasses import dataclass

from scripts.rules.wood_bolts.physics.body import STEP, Body
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.state import State

FRAME_SECONDS = STEP
EXIT_DEPTH = 9.0
"""A falling plank is followed until it is this far below the lowest row, off any screen."""


@dataclass(frozen=True, slots=True)
class Impact:
    """A plank struck a screw or another plank, at a speed from 1.5 to about 27."""

    plank: int
    other_plank: int | None
    x: float
    y: float
    speed: float


@dataclass(frozen=True, slots=True)
class Cleared:
    """A plank has fallen past the bottom row, and nothing can stop it any more."""

    plank: int


@dataclass(frozen=True, slots=True)
class LeftScreen:
    """A plank has left the screen. It appears in no later frame."""

    plank: int


@dataclass(frozen=True, slots=True)
class Arrived:
    """A piece has reached its pocket, its cup or the magnet. It appears in no later frame."""

    plank: int


@dataclass(frozen=True, slots=True)
class Sprang:
    """A sprung bar has finished its quarter turn."""

    plank: int


Event = Impact | Cleared | LeftScreen | Arrived | Sprang


@dataclass(frozen=True, slots=True)
class Frame:
    poses: dict[int, tuple[float, float, float, float]]
    """For each plank that moved: x and y of its centre of mass, then cos and sin of its turn."""
    events: tuple[Event, ...]


class Motion:
    """An iterator of frames, FRAME_SECONDS apart. It is empty if the move disturbs nothing."""

    def __init__(self, moved: State, worlds: list[World]) -> None:
        self._moved = moved
        self._worlds = worlds
        self._leaving: list[Body] = []

    def __iter__(self) -> "Motion":
        return self

    def __next__(self) -> Frame:
        events: list[Event] = []
        moving = self._move_leaving_planks(events)
        for world in self._worlds:
            if not world.awake:
                continue
            stepped = world.awake
            world.step()
            moving += stepped
            for hit in world.impacts:
                a, b = hit.a, hit.b
                if not a.movable:
                    a, b = b, a
                other = b.index if b.index >= 0 else None
                events.append(Impact(a.index, other, hit.x, hit.y, hit.approach))
            for body in stepped:
                if body.arrived:
                    events.append(Arrived(body.index))
                elif not body.movable:
                    events.append(Sprang(body.index))
                elif body.gone:
                    self._leaving.append(body)
                    events.append(Cleared(body.index))
        if not moving and not events:
            raise StopIteration
        poses = {}
        for body in moving:
            dx, dy = body.mass_offset()
            poses[body.index] = (body.x + dx, body.y + dy, body.cos, body.sin)
        return Frame(poses, tuple(events))

    def finish(self) -> State:
        """Skip the remaining frames, and return the resting state."""
        for _ in self:
            pass
        poses = list(self._moved.planks)
        for world in self._worlds:
            for plank, pose in world.changes():
                poses[plank] = pose
        return State(self._moved.screws, tuple(poses))

    def _move_leaving_planks(self, events: list[Event]) -> list[Body]:
        falling = []
        for body in self._leaving:
            if body.top() < -EXIT_DEPTH:
                events.append(LeftScreen(body.index))
            else:
                body.accelerate()
                body.advance(1.0)
                falling.append(body)
        self._leaving = falling
        return list(falling)
