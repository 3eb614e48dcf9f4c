"""Plays a layout to a win without wasting moves, and drills the holes that the play needs."""

from dataclasses import replace
from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.generator_v2.errands import Step
from scripts.rules.wood_bolts.generator_v2.layout import Layout
from scripts.rules.wood_bolts.generator_v2.simulator import RULES_VERSION, Simulator
from scripts.rules.wood_bolts.hardware_checks import magnet_covers
from scripts.rules.wood_bolts.homes import holes_to_empty
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.overlap import distance, has_room_for_hole
from scripts.rules.wood_bolts.state import Move, State, hole_set, holes_in

_TRIES_PER_MOVE: Final = 4
_MOVES_PER_WASTED: Final = 10
"""One move may be wasted for every so many that are needed, which keeps par within a tenth."""
_CARELESS_SLACK: Final = 2
_ROOM_FOR_A_SCREW_HEAD: Final = 0.3


class Rehearsal:
    """The layout's level has a hole in every cell. Only those in `_drilled` will be kept."""

    def __init__(self, layout: Layout, extra_holes: int, random: Prng) -> None:
        """`extra_holes` are added to the recipe's spare ones, to make it easier."""
        self._level = level = layout.level
        self._layout = layout
        self._random = random
        self._simulator = Simulator(level)
        self._state = self._after_errands = self._simulator.start
        self._line: list[Move] = []
        self._parked = 0
        self._drilled = hole_set(level.holes.index(cell) for cell in layout.drilled)
        self._to_empty = [holes_to_empty(level, plank) for plank in level.planks]
        self._bare = self._hidden = self._kept_clear = 0
        self._extra_holes = extra_holes

    @property
    def work(self) -> int:
        return self._simulator.work

    def play(self) -> Sliced[Level | None]:
        """The finished level, or None if this play came to a dead end."""
        yield from self._survey()
        errands = self._layout.errands
        for number, errand in enumerate(errands):
            for step in errand.steps:
                self._keep_clear([step for later in errands[number:] for step in later.steps])
                if not (yield from self._make_step(step)):
                    return None
        self._kept_clear = 0
        self._after_errands = self._state
        if any(
            p.home and pose for p, pose in zip(self._level.planks, self._state.planks, strict=True)
        ):
            return None
        needed = len(self._line) + self._pins(self._state).bit_count()
        while not self._state.won:
            is_over = (len(self._line) + 1) * _MOVES_PER_WASTED > needed * (_MOVES_PER_WASTED + 1)
            if is_over or not (yield from self._make_step((None, None))):
                return None
        return self._finished_level()

    def is_won_carelessly(self) -> Sliced[bool]:
        """After `play`: whether random moves that pin nothing win too, after the errands."""
        state = self._after_errands
        for _ in range(len(self._line) + _CARELESS_SLACK):
            self._state = state
            sources = holes_in(self._pins(state) or self._catchers(state, hole_set(state.screws)))
            targets = holes_in(self._free_holes() & self._drilled)
            if not sources or not targets:
                break
            move = Move(self._random.choice(sources), self._random.choice(targets))
            state = yield from self._simulator.settle(state, move)
            yield
        return state.won

    def _survey(self) -> Sliced[None]:
        """Find where a hole may be drilled, and drill the spare ones."""
        level = self._level
        for index, cell in enumerate(level.holes):
            in_bay = cell[1] >= self._layout.recipe.rows and cell[0] in self._layout.reserved
            if in_bay or self._drilled >> index & 1 or magnet_covers(level.magnet, cell):
                continue
            near = [p for p in level.planks if distance(p, cell) < _ROOM_FOR_A_SCREW_HEAD]
            if not near:
                self._bare |= 1 << index
            elif any(has_room_for_hole(plank, cell) for plank in near):
                self._hidden |= 1 << index
            if index % 14 == 0:
                yield
        missing = self._layout.recipe.spare - (self._free_holes() & self._drilled).bit_count()
        for hole in self._rank(self._bare, self._layout.recipe.spread)[
            : max(missing, 0) + self._extra_holes
        ]:
            self._drilled |= 1 << hole

    def _keep_clear(self, steps: list[Step]) -> None:
        """No screw is parked among errands that are not done."""
        cells = [cell for step in steps for cell in step if cell]
        self._kept_clear = hole_set(self._level.holes.index(cell) for cell in cells)

    def _make_step(self, step: Step) -> Sliced[bool]:
        """Try a few moves that fit the step, and make the first that does no harm."""
        fallback = None
        for move in self._moves_for(step)[:_TRIES_PER_MOVE]:
            state = yield from self._simulator.settle(self._state, move)
            yield
            parked = self._parked & ~(1 << move.source) | 1 << move.target
            if state.lost:
                continue
            if self._catchers(state, parked) & ~self._catchers(self._state, self._parked) == 0:
                fallback = move, state, parked
                break
            fallback = fallback or (move, state, parked)
        if fallback is None:
            return False
        move, self._state, self._parked = fallback
        self._drilled |= 1 << move.target
        self._line.append(move)
        return True

    def _moves_for(self, step: Step) -> list[Move]:
        """High screws go first, and to high holes, where they catch nothing that falls later."""
        index = self._level.holes.index
        free = self._free_holes() & ~self._kept_clear
        screws = hole_set(self._state.screws)
        pins = self._pins(self._state) & ~self._kept_clear
        if step[0]:
            sources = [index(step[0])]
        else:
            sources = self._rank(pins or self._catchers(self._state, screws), 3)
        if step[1]:
            is_open = not (self._covered()[0] | screws) >> index(step[1]) & 1
            return [Move(source, index(step[1])) for source in sources if is_open]
        targets = self._rank(free & self._drilled, 1)[:2]
        # A new hole is one that lay under wood at the start, so that the start stays tight.
        targets += self._rank(free & self._hidden & ~self._drilled, 1)[:1]
        pairs = [(a + b, a, b) for a in range(len(sources)) for b in range(len(targets))]
        return [Move(sources[a], targets[b]) for _, a, b in sorted(pairs)]

    def _rank(self, holes: int, blur: int) -> list[int]:
        """The highest first, give or take `blur` rows."""
        cells = self._level.holes
        keys = [(self._random.below(8 * blur) - 8 * cells[h][1], h) for h in holes_in(holes)]
        return [hole for _, hole in sorted(keys)]

    def _pins(self, state: State) -> int:
        pins = 0
        for plank, pose in enumerate(state.planks):
            if pose is not None:
                pins |= pose.pins & self._to_empty[plank]
        return pins

    def _catchers(self, state: State, screws: int) -> int:
        """Those of these screws on which a loose piece rests."""
        touched = 0
        for plank, pose in enumerate(state.planks):
            if pose is not None and not pose.pins:
                touched |= self._simulator.cover(plank, pose).touching
        return touched & screws

    def _covered(self) -> tuple[int, int]:
        """The holes that are blocked, and those in which a screw would pin something."""
        blocked = aligned = 0
        for plank, pose in enumerate(self._state.planks):
            if pose is not None:
                cover = self._simulator.cover(plank, pose)
                blocked |= cover.blocked
                aligned |= cover.aligned
        return blocked, aligned

    def _free_holes(self) -> int:
        blocked, aligned = self._covered()
        everywhere = (1 << len(self._level.holes)) - 1
        return everywhere & ~(blocked | aligned | hole_set(self._state.screws))

    def _finished_level(self) -> Level:
        """Holes that no screw ever fills change nothing, so the play holds without them."""
        kept = holes_in(self._drilled)
        return replace(
            self._level,
            holes=tuple(self._level.holes[hole] for hole in kept),
            screws=tuple(kept.index(screw) for screw in self._level.screws),
            solution=tuple(Move(kept.index(a), kept.index(b)) for a, b in self._line),
            rules_version=RULES_VERSION,
        )
