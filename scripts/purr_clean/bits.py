"""Scatters crumbs, leaves and prints over the dirt, as instances for bits.gdshader."""

import math
import random
from array import array
from collections.abc import Iterable, Iterator
from itertools import pairwise

from godot import Color, MultiMesh, PackedFloat32Array

from scripts.purr_clean.dirt_looks import LOOKS, Bits, Shape
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt import LAYERS
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.stains import Stain

_FLOATS_PER_BIT = 20
_ABOVE_RUGS = 0.045
_PAW_STRIDE = 0.5
_CELLS_PER_STEP = 300


class BitScatter:
    """It includes the bits of dirt to come, which stay unseen until their dirt is laid."""

    def __init__(self, cleaning: Cleaning) -> None:
        self._cleaning = cleaning
        self._terrain = cleaning.terrain
        self._random = random.Random(cleaning.job.id)
        self._lumps = array("f")
        self._flakes = array("f")
        self._colors: dict[str, tuple[float, ...]] = {}

    def scatter(self) -> Iterator[None]:
        cleaning = self._cleaning
        anywhere = [kind for play in cleaning.plays for kind in play.strews]
        for kind in dict.fromkeys((Kind.DUST, *anywhere)):
            for first in range(0, grid.CELLS, _CELLS_PER_STEP):
                self._strew(kind, range(first, min(first + _CELLS_PER_STEP, grid.CELLS)))
                yield
        later = [stain for twist in cleaning.job.twists for stain in twist.stains]
        later += [stain for play in cleaning.plays for stain in play.stains]
        strewn: dict[Kind, set[int]] = {}
        for stain in (*cleaning.stains, *later):
            bits = LOOKS[stain.kind].bits
            if bits is not None and bits.shape is Shape.PAW:
                self._walk(stain, bits)
            elif stain.kind not in anywhere:
                done = strewn.setdefault(stain.kind, set())
                cells = {cell for cell, amount in stain.amounts.items() if LAYERS[amount]} - done
                done |= cells
                self._strew(stain.kind, sorted(cells))
            yield

    def fill(self, lumps: MultiMesh, flakes: MultiMesh) -> None:
        for mesh, floats in ((lumps, self._lumps), (flakes, self._flakes)):
            mesh.instance_count = len(floats) // _FLOATS_PER_BIT
            if floats:
                mesh.buffer = PackedFloat32Array(floats)

    def _strew(self, kind: Kind, cells: Iterable[int]) -> None:
        if (bits := LOOKS[kind].bits) is None:
            return
        chance = self._random.random
        for cell in cells:
            if self._terrain.reachable[cell] and chance() < bits.per_cell:
                x, z = grid.point_of(cell)
                spot = (x + (chance() - 0.5) * 0.24, z + (chance() - 0.5) * 0.24)
                self._add(kind, bits, spot, chance() * math.tau, bits.size * (0.6 + 0.7 * chance()))

    def _walk(self, stain: Stain, bits: Bits) -> None:
        for index, ((x, z), ahead) in enumerate(pairwise(stain.steps(_PAW_STRIDE))):
            heading = math.atan2(ahead[0] - x, ahead[1] - z)
            aside = 0.22 if index % 2 else -0.22
            spot = (x + aside * math.cos(heading), z - aside * math.sin(heading))
            self._add(stain.kind, bits, spot, heading, bits.size)

    def _add(self, kind: Kind, bits: Bits, spot: Point, turn: float, size: float) -> None:
        phase = self._random.random()
        height = self._terrain.heights[grid.cell_at(spot)] + _ABOVE_RUGS
        tilt = 0.0 if bits.shape is Shape.PAW else 0.3 * phase * size
        cosine = size * math.cos(turn)
        sine = size * math.sin(turn)
        floats = self._lumps if bits.shape is Shape.LUMP else self._flakes
        floats.extend((cosine, 0, sine, spot[0]))
        floats.extend((0, size, tilt, height + tilt / 2))
        floats.extend((-sine, 0, cosine, spot[1]))
        floats.extend(self._rgba(self._random.choice(bits.colors)))
        floats.extend((kind, bits.shape, phase, 0))

    def _rgba(self, code: str) -> tuple[float, ...]:
        if code not in self._colors:
            color = Color.html(code)
            self._colors[code] = (color.r, color.g, color.b, 1.0)
        return self._colors[code]
