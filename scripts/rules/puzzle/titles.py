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


def puzzle_title(choice: PuzzleId, today: date) -> Phrase:
    match choice.mode:
        case Mode.CAMPAIGN:
            return Phrase(_("Level {number}"), {"number": choice.number})
        case Mode.ENDLESS:
            return Phrase(_("Endless {number}"), {"number": choice.number})
        case Mode.DAILY if choice.day == today:
            return Phrase(_("Daily puzzle"))
        case Mode.DAILY:
            day = choice.day
            return Phrase(_("{month} {day}"), {"month": _month_name(day), "day": day.day})
        case Mode.CODE:
            return Phrase(str(Code.from_number(choice.number)))


def _month_name(day: date) -> Phrase:
    return Phrase(_MONTHS[day.month - 1])
