"""The player's tools: which are unlocked, and which is in hand."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from scripts.rules.unbolt.parts import Color


@dataclass(frozen=True, slots=True)
class Toolbox:
    unlocked: frozenset[Color] = frozenset({Color.RED, Color.BLUE, Color.GREEN})
    selected: Color | None = None

    def pick(self, color: Color) -> "Toolbox":
        """Picking a locked tool unlocks it, free of charge."""
        return Toolbox(self.unlocked | {color}, color)

    def put_down(self) -> "Toolbox":
        return replace(self, selected=None)

    def neighbour(self, colors: Sequence[Color], step: int) -> Color:
        """The next of these tools (1) or the previous one (-1), going round."""
        if self.selected not in colors:
            return colors[0 if step > 0 else -1]
        return colors[(colors.index(self.selected) + step) % len(colors)]

    def with_unlocked(self, names: Set[str]) -> "Toolbox":
        return replace(self, unlocked=self.unlocked | {each for each in Color if each in names})
