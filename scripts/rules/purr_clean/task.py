"""The line that tells the player what to do next."""

from scripts.rules.phrase import Phrase
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.job import Goal, Measure
from scripts.rules.purr_clean.visits import Visit
from scripts.rules.text import translatable as _


def task(visit: Visit, cleaning: Cleaning) -> Phrase:
    if visit.is_spotless:
        return Phrase(_("All clean ✨"))
    for play in cleaning.plays:
        if (chore := play.task()) is not None:
            return chore
    if (goal := visit.job.goal) is not None:
        counted = cleaning.tally.counts[goal.measure]
        if goal.measure is Measure.DISTANCE and goal.is_met_by(counted):
            counted -= counted % 10  # A number that changes with every stride is hard to read.
        return Phrase("⭐ {goal} ({counted})", {"goal": goal_phrase(goal), "counted": counted})
    return Phrase(
        _("Make the floor shine ✨") if visit.is_tidy else _("Vacuum the sparkly mess ✨")
    )


def goal_phrase(goal: Goal) -> Phrase:
    return Phrase(goal.measure.value, {"count": goal.count})
