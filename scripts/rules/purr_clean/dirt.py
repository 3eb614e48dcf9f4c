"""The dirt in a room: a film of dust, and stains on top of it."""

import base64
import zlib
from collections.abc import Iterable

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.stains import LAYER, Stain
from scripts.rules.purr_clean.stamps import stamp

LAYERS = bytes((amount + LAYER // 2) // LAYER for amount in range(256))
"""For each amount, the number of layers that are seen and counted."""

_TRACE = LAYER * 3 // 8
_NATURES = tuple(kind.nature for kind in Kind)
_FIRST_DUST = bytes([_TRACE] + [LAYER] * 255)
_SHINE_OF = bytes(255 if layers else 0 for layers in LAYERS)
_FADED = bytes(max(shine - 2, 0) for shine in range(256))
# Saves keep eighths of a layer, which pack far better and count the same.
_ROUNDED = bytes(amount - amount % (LAYER // 8) for amount in range(256))


class Dirt:
    """Each plane holds a byte for every cell of the grid."""

    def __init__(self, reachable: bytes) -> None:
        self._reachable = reachable
        # A trace under the furniture makes the dust seem to reach right up to it.
        self.dust = bytearray(reachable.translate(_FIRST_DUST))
        self.stains = bytearray(grid.CELLS)
        self.kinds = bytearray(grid.CELLS)
        self.shine = bytearray(grid.CELLS)
        """255 where dirt has just been lifted, fading to 0 in about two seconds."""
        self.left = self._count()
        """The layers that are left, over all cells."""

    def weigh(self, stain: Stain) -> int:
        """The layers that it would add to a clean floor."""
        reachable = self._reachable
        return sum([LAYERS[amount] for cell, amount in stain.amounts.items() if reachable[cell]])

    def lay(self, amounts: Iterable[tuple[int, int]], kind: Kind) -> None:
        """Where two stains meet, the thicker one stays."""
        stains = self.stains
        for cell, wanted in amounts:
            amount = wanted if wanted < _TRACE or self._reachable[cell] else _TRACE
            if amount and amount >= stains[cell]:
                self.left += LAYERS[amount] - LAYERS[stains[cell]]
                stains[cell] = amount
                self.kinds[cell] = kind

    def lower(self, plane: bytearray, cell: int, amount: int) -> int:
        """Lowers the dust or the stains in a cell to this amount. Returns the layers lifted."""
        if amount >= plane[cell]:
            return 0
        lifted = LAYERS[plane[cell]] - LAYERS[amount]
        if lifted:
            self.shine[cell] = 255
            self.left -= lifted
        plane[cell] = amount
        return lifted

    def blow_clean(self, centre: Point, radius: float) -> None:
        for cell, share in stamp(centre, radius):
            for plane in (self.dust, self.stains):
                if plane[cell]:
                    self.lower(plane, cell, round(plane[cell] * (1 - share)))

    def wipe_all(self) -> None:
        planes = (self.shine, self.dust.translate(_SHINE_OF), self.stains.translate(_SHINE_OF))
        shine, dust, stains = map(int.from_bytes, planes)
        self.shine[:] = (shine | dust | stains).to_bytes(grid.CELLS)
        self.dust[:] = self.stains[:] = bytes(grid.CELLS)
        self.left = 0

    def layers_at(self, cell: int) -> int:
        return LAYERS[self.dust[cell]] + LAYERS[self.stains[cell]]

    def nature_at(self, cell: int) -> Nature:
        """That of the stain in the cell. Without one, that of dust."""
        return _NATURES[self.kinds[cell]] if LAYERS[self.stains[cell]] else Nature.LOOSE

    def fade_shine(self) -> None:
        self.shine = self.shine.translate(_FADED)

    def pack(self) -> str:
        planes = (self.dust + self.stains).translate(_ROUNDED) + self.kinds
        return base64.b64encode(zlib.compress(planes, 1)).decode()

    def unpack(self, text: str) -> None:
        """Takes over what `pack` wrote. On a ValueError nothing has changed."""
        size = grid.CELLS
        try:
            planes = zlib.decompressobj().decompress(base64.b64decode(text), 3 * size + 1)
        except zlib.error as error:
            raise ValueError(f"the dirt cannot be unpacked: {error}") from error
        if len(planes) != 3 * size or max(planes[2 * size :]) >= len(Kind):
            raise ValueError("the dirt does not fit this room")
        self.dust[:] = planes[:size]
        self.stains[:] = planes[size : 2 * size]
        self.kinds[:] = planes[2 * size :]
        # The furniture may have moved since the save, and must not bury any dirt.
        for cell, is_reachable in enumerate(self._reachable):
            if not is_reachable:
                self.dust[cell] = min(self.dust[cell], _TRACE)
                self.stains[cell] = min(self.stains[cell], _TRACE)
        self.left = self._count()

    def _count(self) -> int:
        return sum((self.dust + self.stains).translate(LAYERS))
