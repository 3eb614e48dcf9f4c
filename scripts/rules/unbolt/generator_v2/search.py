"""How this generator solves a level, and how it judges whether careless play would do as well."""

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.mechanism import bolts_in

_POSITIONS_PER_SLICE = 48


class Search:
    """Allows one more tool at a time, and goes depth first, so its first solution is a shortest."""

    def __init__(self, level: Level, limit: int) -> None:
        self.work = 0
        self._limit = limit
        self._mechanism = level.mechanism
        self._tools = list(level.bolts_by_tool.values())
        # For each position, this holds the most tools that are known not to be enough.
        self._too_few: dict[tuple[int, int, int], int] = {}

    def shortest(self, most_tools: int) -> Sliced[tuple[int, ...] | None]:
        """The bolts of a shortest solution, or None if the tools or the work run out."""
        for tools in range(len(self._tools), most_tools + 1):
            moves = yield from self._finish(self._mechanism.bolts, 0, 0, tools)
            if moves is not None:
                return moves
        return None

    def _finish(
        self, left: int, turn: int, in_hand: int, tools: int
    ) -> Sliced[tuple[int, ...] | None]:
        if not left:
            return ()
        mechanism = self._mechanism
        position = left, turn % len(mechanism.hooded), in_hand
        if self._too_few.get(position, -1) >= tools or self.work >= self._limit:
            return None
        self._too_few[position] = tools
        self.work += 1
        if self.work % _POSITIONS_PER_SLICE == 0:
            yield
        free = mechanism.free(left, turn)
        needed = [tool for tool in self._tools if tool & left]
        for tool in needed:
            spare = tools - (tool != in_hand)
            for bolt in bolts_in(free & tool if spare >= len(needed) - 1 else 0):
                rest = left ^ 1 << bolt
                moves = yield from self._finish(rest, mechanism.turn_after(rest, turn), tool, spare)
                if moves is not None:
                    return (bolt, *moves)
        return None


def play_carelessly(level: Level, prng: Prng, obedient: bool = False) -> int | None:
    """The tool changes of a player who never looks ahead, or None if they get stuck.

    They keep a tool while it has a free bolt, and then take the one with the most. An obedient
    player first takes what the cat asks for, whenever that is free.
    """
    mechanism = level.mechanism
    left = mechanism.bolts
    turn = 0
    in_hand = 0
    changes = -1
    while left:
        free = mechanism.free(left, turn)
        if not free:
            return None
        if obedient and mechanism.order:
            free = free & mechanism.order[mechanism.delivered(left)][0] or free
        if not free & in_hand:
            tools = level.bolts_by_tool.values()
            most = max((tool & free).bit_count() for tool in tools)
            in_hand = prng.choice([tool for tool in tools if (tool & free).bit_count() == most])
            changes += 1
        left ^= 1 << prng.choice(list(bolts_in(free & in_hand)))
        turn = mechanism.turn_after(left, turn)
    return changes
