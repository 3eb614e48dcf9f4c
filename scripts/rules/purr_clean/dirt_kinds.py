"""The kinds of dirt that lie on top of the dust, and the driving that each asks for."""

from enum import Enum, IntEnum

from scripts.rules.text import translatable as _


class Nature(Enum):
    """Each value is the tip that the player gets on first meeting such dirt."""

    LOOSE = ""
    STUBBORN = _("This is stubborn: go over it again")
    FINE = _("Fine dirt lifts at once if you go slowly")
    WET = _("Spills smear: circle in from the edge")
    STICKY = _("This is sticky: fetch suds from the tub")
    HARD = _("This has set hard: hop on it")


class Kind(IntEnum):
    """Saves hold these numbers, so a new kind goes at the end."""

    DUST = 0
    CRUMBS = 1
    CONFETTI = 2
    LEAVES = 3
    PETALS = 4
    FEATHERS = 5
    POPCORN = 6
    PAW_PRINTS = 7
    FLOUR = 8
    MUD = 9
    SOOT = 10
    GLITTER = 11
    SAND = 12
    JUICE = 13
    MILK = 14
    PAINT = 15
    WATER = 16
    COCOA = 17
    SNOW = 18
    POLLEN = 19
    JAM = 20
    CLAY = 21
    ICE = 22

    @property
    def nature(self) -> Nature:
        return _NATURES.get(self, Nature.LOOSE)

    @property
    def layers(self) -> int:
        """How many passes of the basic vacuum it takes at full speed, where it is thickest."""
        if self.nature is Nature.LOOSE:
            return 1
        return 2 if self in (Kind.PAW_PRINTS, Kind.FLOUR, Kind.JAM, Kind.CLAY, Kind.ICE) else 3


_NATURES = {
    **dict.fromkeys((Kind.PAW_PRINTS, Kind.FLOUR, Kind.MUD, Kind.SOOT), Nature.STUBBORN),
    **dict.fromkeys((Kind.GLITTER, Kind.SAND, Kind.POLLEN), Nature.FINE),
    **dict.fromkeys((Kind.JUICE, Kind.MILK, Kind.PAINT, Kind.WATER, Kind.COCOA), Nature.WET),
    Kind.JAM: Nature.STICKY,
    **dict.fromkeys((Kind.CLAY, Kind.ICE), Nature.HARD),
}
