"""A chore is a twist with something to do besides sweeping, in turns that are spread over a job."""

from collections.abc import Sequence
from dataclasses import dataclass

from scripts.rules.phrase import Phrase
from scripts.rules.purr_clean.dirt import Dirt
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import LAYER, Stain
from scripts.rules.purr_clean.stamps import stamp
from scripts.rules.purr_clean.twists.base import Errand, Play

_LAYERS_FOR_A_TURN = 60
_TICKS_OF_REST = 240
_TRACK_RADIUS = 0.6
_TICKS_PER_TRACK = 3


@dataclass(frozen=True, slots=True)
class Script:
    """The line that says what to do, and pieces of news, from the first turn to the last."""

    task: str
    news: tuple[str, ...] = ()

    def news_at(self, turn: int, turns: int) -> str:
        gaps = max(len(self.news) - 1, 1)
        due = (line for at, line in enumerate(self.news) if at * (turns - 1) // gaps == turn)
        return next(due, "")


class Spread:
    """A stain that is laid a little in each tick."""

    def __init__(self, stain: Stain, dirt: Dirt, ticks: int) -> None:
        self._kind = stain.kind
        self._drops = list(stain.amounts.items())
        self._dirt = dirt
        self._ticks = ticks
        self._tick = 0

    @property
    def is_over(self) -> bool:
        return self._tick >= self._ticks

    def advance(self) -> None:
        count = len(self._drops)
        first = count * self._tick // self._ticks
        self._tick += 1
        self._dirt.lay(self._drops[first : count * self._tick // self._ticks], self._kind)


class Chore(Play):
    """Each turn has an allowance of dirt, which the meter counts from the start.

    So the meter never runs backwards, and a player who dawdles finds no more dirt than that.
    """

    def __init__(self, site: Site, script: Script, allowances: Sequence[int]) -> None:
        super().__init__(site)
        self.turn = 0
        self.turns = len(allowances)
        self.tick = 0
        """Counts from the start of the turn."""
        self.is_on = False
        self.spreads: list[Spread] = []
        self._script = script
        self._allowances = list(allowances)
        self._first_dirt = site.dirt.left
        self._rest = _TICKS_OF_REST
        self._count()

    def start_turn(self) -> Point:
        """Sets the turn out, and returns where."""
        raise NotImplementedError

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        raise NotImplementedError

    def turn_errand(self) -> Errand | None:
        raise NotImplementedError

    def end_turn(self, spot: Point) -> Event:
        self.is_on = False
        self._rest = _TICKS_OF_REST
        return Event(Happening.TURN_DONE, spot)

    def leave_track(self, kind: Kind, spot: Point) -> None:
        if self.tick % _TICKS_PER_TRACK == 0 and self._allowances[self.turn] > 0:
            thickness = LAYER * (1 if kind.nature is Nature.WET else kind.layers)
            drops = [(cell, int(thickness * share)) for cell, share in stamp(spot, _TRACK_RADIUS)]
            self.site.dirt.lay(drops, kind)

    def advance(self, events: Sequence[Event]) -> list[Event]:
        if not (self.is_on or self.spreads):
            return self._wait()
        dirt = self.site.dirt
        before = dirt.left
        self.tick += 1
        happened = self.play_turn(events) if self.is_on else []
        for spread in self.spreads:
            spread.advance()
        self.spreads = [spread for spread in self.spreads if not spread.is_over]
        self._allowances[self.turn] = max(self._allowances[self.turn] - (dirt.left - before), 0)
        if not (self.is_on or self.spreads):
            self.turn += 1
        self._count()
        return happened

    def errand(self) -> Errand | None:
        return self.turn_errand() if self.is_on else None

    def task(self) -> Phrase | None:
        if not (self.is_on and self._script.task):
            return None
        values = {"task": Phrase(self._script.task), "turn": self.turn + 1}
        return Phrase("{task} ({turn}/{turns})", {**values, "turns": self.turns})

    def save(self) -> list[int]:
        """A turn that was under way starts again, with what is left of its allowance."""
        return [self.turn + (bool(self.spreads) and not self.is_on), *self._allowances]

    def resume(self, saved: Sequence[int]) -> None:
        self.turn = min(saved[0], self.turns)
        self._allowances = [min(pair) for pair in zip(saved[1:], self._allowances, strict=True)]
        self._count()

    def _wait(self) -> list[Event]:
        """A job's chores come one after another, and each turn when more of the floor is clean."""
        chores = [play for play in self.site.plays if isinstance(play, Chore)]
        if next((chore for chore in chores if chore.to_come), None) is not self:
            return []
        left = self.site.dirt.left
        self._rest -= 1
        progress = sum(chore.turn for chore in chores) / sum(chore.turns for chore in chores)
        if left > self._first_dirt * self.share_left_at(progress) or (self._rest > 0 and left > 0):
            return []
        self.is_on = True
        self.tick = 0
        news = self._script.news_at(self.turn, self.turns)
        return [Event(Happening.TURN_STARTED, self.start_turn(), news)]

    def share_left_at(self, progress: float) -> float:
        """How much of the first dirt may be left when a turn this far into the job begins."""
        return 0.85 * (1 - progress) * (1 - progress) + 0.07

    def _count(self) -> None:
        waiting = self._allowances[self.turn :]
        self.to_come = sum(waiting) + _LAYERS_FOR_A_TURN * len(waiting)
