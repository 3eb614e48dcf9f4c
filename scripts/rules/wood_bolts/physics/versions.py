"""The physics by version of the rules. A released row never changes."""

from typing import Final

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.physics.hardware_world import HardwareWorld
from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.physics.world_v2 import WorldV2

WORLDS: Final[dict[int, type[World]]] = {1: World, 2: WorldV2}
_HARDWARE_WORLDS: Final[dict[int, type[World]]] = {2: HardwareWorld}


def worlds_for(level: Level) -> dict[int, type[World]]:
    """The versions that know all the pieces of a level."""
    return _HARDWARE_WORLDS if level.has_hardware else WORLDS
