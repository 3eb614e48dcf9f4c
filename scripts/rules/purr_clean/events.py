"""What a tick of cleaning reports, for the scene to show."""

from dataclasses import dataclass
from enum import Enum, auto

from scripts.rules.purr_clean.floor_plan import Point


class Happening(Enum):
    HOPPED = auto()
    LANDED = auto()
    BUMPED = auto()
    PUSHED = auto()
    PATCH_FINISHED = auto()
    SMEARED = auto()
    FOUND = auto()
    SENSED = auto()
    SURPRISED = auto()
    TURN_STARTED = auto()
    TURN_DONE = auto()
    PICKED_UP = auto()
    DELIVERED = auto()
    SLOPPED = auto()
    LEFT_BEHIND = auto()
    BOUNCED = auto()
    BURST = auto()
    SHATTERED = auto()
    LATHERED = auto()
    RAN_DRY = auto()
    PLUGGED_IN = auto()
    UNPLUGGED = auto()
    LIT = auto()
    BASKED = auto()
    BOOPED = auto()
    WOKE = auto()
    BAG_FILLED = auto()
    BAG_EMPTIED = auto()
    SPOTLESS = auto()


@dataclass(frozen=True, slots=True)
class Event:
    what: Happening
    spot: Point
    detail: str = ""
    """The id of a keepsake, or the news that a turn of a chore brings."""
