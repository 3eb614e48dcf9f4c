"""The physics by version of the rules. A released row never changes."""

from typing import Final

from scripts.rules.wood_bolts.physics.world import World
from scripts.rules.wood_bolts.physics.world_v2 import WorldV2

WORLDS: Final[dict[int, type[World]]] = {1: World, 2: WorldV2}
