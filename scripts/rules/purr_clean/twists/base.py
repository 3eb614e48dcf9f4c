"""What all twists share. A `Twist` is data in a job, and a `Play` is that twist under way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scripts.rules.phrase import Phrase
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Event
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.pushing import Thing
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import Stain


@dataclass(slots=True, eq=False)
class Figure:
    """Something that a twist puts into the room, for the scene to show."""

    look: str
    """A scene of scenes/purr_clean/twists, or a model such as "runners/duck"."""
    spot: Point
    size: float = 1.0
    height: float = 0.0
    is_shown: bool = True
    end: Point | None = None
    """A cord or a belt stretches from its spot to here."""


@dataclass(frozen=True, slots=True)
class Errand:
    """A trip that the hint suggests. Its goal may move."""

    goal: Callable[[], Point]
    is_done: Callable[[], bool]
    hops: bool = False
    is_overhead: bool = False
    keeps_level: bool = False
    """Whether the way must lead round low furniture too."""
    pushes: Thing | None = None
    """What must be pushed to the goal."""


class Play:
    """Does nothing. Each twist overrides the parts that it has a say in."""

    to_come = 0
    """The layers of dirt that it still counts for on the meter. A room with any is not done."""
    grip = 1.0
    pace = 1.0
    drift: Point = (0.0, 0.0)
    """The velocity at which the floor carries the vacuum."""
    wind: Point = (0.0, 0.0)
    """The same for gusts, which only catch a vacuum that goes fast."""
    darkness = 0.0
    stops_brush = False
    calls_for_care = False
    """Whether it is time to go slowly."""
    gauge: float | None = None
    """From 0 to 1, for a second bar on the meter."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.figures: list[Figure] = []
        self.stains: list[Stain] = []
        """Dirt that it may lay later, besides its twist's."""
        self.strews: list[Kind] = []
        """Kinds of dirt that it may lay anywhere."""

    def show(self, figure: Figure) -> Figure:
        self.figures.append(figure)
        return figure

    def advance(self, events: Sequence[Event]) -> list[Event]:
        """One tick, given what has happened in it so far."""
        return []

    def errand(self) -> Errand | None:
        """What to do before any more sweeping."""
        return None

    def errand_to_clean(self, cell: int) -> Errand | None:
        """What to do before this dirty cell can be swept."""
        return None

    def errand_for_goal(self) -> Errand | None:
        """What a player who wants the third star would do now."""
        return None

    def favour(self, spot: Point) -> float:
        """How much the hint prefers the dirt here."""
        return 1.0

    def task(self) -> Phrase | None:
        return None

    def save(self) -> list[int]:
        return []

    def resume(self, saved: Sequence[int]) -> None:
        """Takes as many numbers as `save` gives. None is negative, but any may be too large."""


class Twist:
    @property
    def stains(self) -> tuple[Stain, ...]:
        """Dirt that it may lay later."""
        return ()

    def begin(self, site: Site) -> Play:
        raise NotImplementedError
