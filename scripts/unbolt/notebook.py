"""What the player has learnt and unlocked, as the profile keeps it."""

from collections.abc import Set
from functools import partial

from scripts.rules.unbolt import lessons
from scripts.rules.unbolt.memory import saved_names, with_saved_names
from scripts.rules.unbolt.play import blockers
from scripts.rules.unbolt.rules import UnboltPuzzle
from scripts.services.profile import Profile
from scripts.unbolt.placement import angle_showing


class Notebook:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    @property
    def tools(self) -> frozenset[str]:
        return saved_names(self._profile.progress, "tools")

    def remember(self, shelf: str, names: Set[str]) -> bool:
        """Save learnt lessons or unlocked tools. Returns whether any of them was new."""
        if is_new := not names <= saved_names(self._profile.progress, shelf):
            self._profile.update(partial(with_saved_names, shelf=shelf, names=names))
        return is_new

    def next_lesson(self, puzzle: UnboltPuzzle, has_tool: bool) -> lessons.Lesson | None:
        learnt = saved_names(self._profile.progress, "lessons")
        return lessons.next_lesson(puzzle.level, puzzle.state, has_tool, learnt)

    def opening_angle(self, puzzle: UnboltPuzzle) -> float:
        """A stack that teaches an obstacle opens with that obstacle at the front."""
        held = lessons.example_for(puzzle.level, puzzle.state, self.next_lesson(puzzle, False))
        if held is None or puzzle.level.figure:
            return 0.0
        return angle_showing(puzzle.level, held, blockers(puzzle.level, puzzle.state, held))
