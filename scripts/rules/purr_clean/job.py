"""What there is to clean: a place, its dirt, and for a job on the board a twist and a goal."""

from dataclasses import dataclass
from enum import Enum

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.stains import Stain
from scripts.rules.text import translatable as _

STAGE = (-6.0, -3.5, 6.0, 4.5)
"""Left, back, right and front of the area whose furniture a job replaces with its props."""


@dataclass(frozen=True, slots=True)
class Prop:
    """A scene of scenes/purr_clean/furniture, turned by some degrees."""

    name: str
    x: float
    z: float
    turn: float = 0.0


@dataclass(frozen=True, slots=True)
class Wave:
    """More dirt, which arrives when much of the earlier dirt is gone."""

    news: str
    stains: tuple[Stain, ...]
    runner: str = ""
    """A model that leaves the first stain behind it, finding its way round the furniture."""


@dataclass(frozen=True, slots=True)
class Twist:
    waves: tuple[Wave, ...] = ()
    is_dark: bool = False
    is_slippery: bool = False
    wind: Point = (0.0, 0.0)
    """The velocity that gusts add to the vacuum's own."""
    bin: Point | None = None
    """With a bin, the bag fills up and must be emptied there."""
    sleeper: Point | None = None
    """Someone who wakes when the vacuum rushes by."""
    marks: tuple[Point, ...] = ()
    """Spots onto which light things can be pushed."""


class Measure(Enum):
    """What a goal counts. Each value is the goal's text."""

    CROSSINGS = _("Cross your own path at most {count} times")
    BUMPS = _("Bump into things at most {count} times")
    SMEARS = _("Smear spills at most {count} times")
    DISTANCE = _("Drive at most {count} metres")
    WAKINGS = _("Never wake the dog")
    BOOPS = _("Boop the visitor {count} times")
    PARKED = _("Push {count} things onto the rings")


@dataclass(frozen=True, slots=True)
class Goal:
    measure: Measure
    count: int

    def is_met_by(self, counted: int) -> bool:
        if self.measure in (Measure.BOOPS, Measure.PARKED):
            return counted >= self.count
        return counted <= self.count


@dataclass(frozen=True, slots=True)
class Job:
    """Profiles keep its id, so that never changes. `place` names a room's scene."""

    id: str
    title: str
    story: str
    place: str
    mess: tuple[str, ...]
    stains: tuple[Stain, ...]
    props: tuple[Prop, ...] = ()
    """With none, the room keeps its own furniture."""
    twist: Twist = Twist()
    goal: Goal | None = None
    film: Kind = Kind.DUST
    """What the film over the whole floor looks like. One pass always lifts it."""
    icon: str = ""


def burst(news: str, *stains: Stain) -> Wave:
    return Wave(news, stains)


def visitor(news: str, runner: str, tracks: Stain, *stains: Stain) -> Wave:
    return Wave(news, (tracks, *stains), runner)


def is_on_stage(spot: Point) -> bool:
    left, back, right, front = STAGE
    return left <= spot[0] <= right and back <= spot[1] <= front
