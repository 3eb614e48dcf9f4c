"""What there is to clean: a place, its dirt, and for a job on the board its twists and a goal."""

from dataclasses import dataclass
from enum import Enum

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.stains import Stain
from scripts.rules.purr_clean.twists.base import Twist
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


class Measure(Enum):
    """What a goal counts. Each value is the goal's text. Saves keep this order."""

    CROSSINGS = _("Cross your own path at most {count} times")
    BUMPS = _("Bump into things at most {count} times")
    SMEARS = _("Smear spills at most {count} times")
    DISTANCE = _("Drive at most {count} metres")
    WAKINGS = _("Never wake the dog")
    BOOPS = _("Boop the visitor {count} times")
    SLOPS = _("Never slop a cup")
    STRAGGLERS = _("Never leave anyone behind")
    FULL_BAGS = _("Let the bag fill up at most {count} times")
    HOPS = _("Hop at most {count} times")
    UNPLUGGINGS = _("Pull the plug out at most {count} times")
    BASKING = _("Spend {count} seconds in the spotlight")

    @property
    def wants_more(self) -> bool:
        return self in (Measure.BOOPS, Measure.BASKING)


@dataclass(frozen=True, slots=True)
class Goal:
    measure: Measure
    count: int = 0

    def is_met_by(self, counted: int) -> bool:
        return counted >= self.count if self.measure.wants_more else counted <= self.count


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
    twists: tuple[Twist, ...] = ()
    goal: Goal | None = None
    film: Kind = Kind.DUST
    """What the film over the whole floor looks like. One pass always lifts it."""
    icon: str = ""


def is_on_stage(spot: Point) -> bool:
    left, back, right, front = STAGE
    return left <= spot[0] <= right and back <= spot[1] <= front
