"""How the game answers the happenings that need no more than a sound, a face and a line."""

from dataclasses import dataclass

from scripts.rules.purr_clean.events import Happening
from scripts.rules.text import translatable as _


@dataclass(frozen=True, slots=True)
class Cue:
    sound: str = ""
    pitch: float = 1.0
    chimes: bool = False
    sparkles: bool = False
    joy: str = ""
    shock: str = ""
    """What the cat shows over its head, as it cheers or winces."""
    note: str = ""
    asks_for_slowness: bool = False
    """Whether the note goes on to name the control that slows down."""


CUES = {
    Happening.PUSHED: Cue("purr_clean/push"),
    Happening.PATCH_FINISHED: Cue(chimes=True, sparkles=True),
    Happening.SMEARED: Cue("purr_clean/smear", shock="💦"),
    Happening.FOUND: Cue("purr_clean/keepsake", sparkles=True, joy="💖"),
    Happening.SENSED: Cue(chimes=True, joy="🔔"),
    Happening.TURN_STARTED: Cue("purr_clean/pop", sparkles=True, shock="❗"),
    Happening.TURN_DONE: Cue("ui/star", joy="🎵"),
    Happening.BOOPED: Cue("purr_clean/meow", 1.3, sparkles=True, joy="💖"),
    Happening.PICKED_UP: Cue("purr_clean/pickup"),
    Happening.DELIVERED: Cue(chimes=True, sparkles=True),
    Happening.SLOPPED: Cue(
        "purr_clean/smear", shock="💦", note=_("Oops! Take it gently"), asks_for_slowness=True
    ),
    Happening.LEFT_BEHIND: Cue(
        "purr_clean/chirp", 1.4, shock="❗", note=_("Wait for us!"), asks_for_slowness=True
    ),
    Happening.BOUNCED: Cue("purr_clean/hop", 0.7, sparkles=True, shock="💫"),
    Happening.BURST: Cue("purr_clean/pop", 1.3, chimes=True, sparkles=True, joy="💖"),
    Happening.SHATTERED: Cue("purr_clean/crumb", 0.6, chimes=True, sparkles=True),
    Happening.WOKE: Cue(
        "ui/refuse", shock="❗", note=_("Shh! Go slowly inside his ring"), asks_for_slowness=True
    ),
    Happening.BAG_FILLED: Cue("ui/hint", note=_("The bag is full: empty it at the bin")),
    Happening.BAG_EMPTIED: Cue("purr_clean/pop", sparkles=True),
    Happening.LATHERED: Cue("purr_clean/slurp", 1.4, sparkles=True, joy="💦"),
    Happening.RAN_DRY: Cue("ui/hint", note=_("The suds are used up: fetch more from the tub")),
    Happening.PLUGGED_IN: Cue("purr_clean/shutter", 1.4, chimes=True, sparkles=True),
    Happening.UNPLUGGED: Cue(
        "purr_clean/pop", 0.7, shock="❗", note=_("The plug is out: drive over any socket")
    ),
    Happening.LIT: Cue(chimes=True, sparkles=True, joy="💖"),
}
