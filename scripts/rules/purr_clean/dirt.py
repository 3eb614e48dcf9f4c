"""The dirt in a room: a film of dust, and stains on top of it."""

import base64
import zlib
from collections.abc import Iterable

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.stains import LAYER

LAYERS = bytes((amount + LAYER // 2) // LAYER for amount in range(256))
"""For each amount, the number of layers that are seen and counted."""

_TRACE = LAYER * 3 // 8
_FADED = bytes(max(shine - 2, 0) for shine in range(256))
# Saves keep eighths of a layer, which pack far better and count the same.
_ROUNDED = bytes(amount - amount % (LAYER // 8) for amount in range(256))


class Dirt:
    """Each plane holds a byte for every cell of the grid."""

    def __init__(self, reachable: bytes) -> None:
        self._reachable = reachable
        # A trace under the furniture makes the dust seem to reach right up to it.
        self.dust = bytearray(LAYER if cell else _TRACE for cell in reachable)
        self.stains = bytearray(grid.CELLS)
        self.kinds = bytearray(grid.CELLS)
        self.shine = bytearray(grid.CELLS)
        """255 where dirt has just been lifted, fading to 0 in about two seconds."""
        self.left = self._count()
        """The layers that are left, over all cells."""

    def weigh(self, amounts: Iterable[tuple[int, int]]) -> int:
        """The layers that these amounts would add to a clean floor."""
        return sum(LAYERS[amount] for cell, amount in amounts if self._reachable[cell])

    def add(self, cell: int, amount: int, kind: Kind) -> None:
        """Where two stains meet, the thicker one stays."""
        if not self._reachable[cell]:
            amount = min(amount, _TRACE)
        if amount >= self.stains[cell]:
            self.left += LAYERS[amount] - LAYERS[self.stains[cell]]
            self.stains[cell] = amount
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

    def wipe(self, cells: Iterable[int]) -> None:
        for cell in cells:
            self.lower(self.dust, cell, 0)
            self.lower(self.stains, cell, 0)

    def layers_at(self, cell: int) -> int:
        return LAYERS[self.dust[cell]] + LAYERS[self.stains[cell]]

    def fade_shine(self) -> None:
        self.shine = self.shine.translate(_FADED)

    def pack(self) -> str:
        planes = (self.dust + self.stains).translate(_ROUNDED) + self.kinds
        return base64.b64encode(zlib.compress(planes, 3)).decode()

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
