"""What a puzzle is called on screen."""

from datetime import date

from scripts.rules.phrase import Phrase
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.text import translatable as _

_MONTHS = (
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
    *(_("August"), _("September"), _("October"), _("November"), _("December")),
)


def month_title(day: date) -> Phrase:
    return Phrase(_("{month} {year}"), {"month": _month_name(day), "year": day.year})


def puzzle_title(puzzle_id: PuzzleId, today: date) -> Phrase:
    match puzzle_id.mode:
        case Mode.CAMPAIGN:
            return Phrase(_("Level {number}"), {"number": puzzle_id.number})
        case Mode.ENDLESS:
            return Phrase(_("Endless {number}"), {"number": puzzle_id.number})
        case Mode.DAILY if puzzle_id.day == today:
            return Phrase(_("Daily puzzle"))
        case Mode.DAILY:
            day = puzzle_id.day
            return Phrase(_("{month} {day}"), {"month": _month_name(day), "day": day.day})
        case Mode.CODE:
            return Phrase(str(Code.from_number(puzzle_id.number)))


def _month_name(day: date) -> Phrase:
    return Phrase(_MONTHS[day.month - 1])
