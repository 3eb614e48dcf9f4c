from datetime import date

from godot import TranslationServer

from scripts.rules.puzzle.choice import Choice, Mode
from scripts.rules.puzzle.code import Code
from scripts.rules.text import translatable as _

_MONTHS = (
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
    *(_("August"), _("September"), _("October"), _("November"), _("December")),
)


def month_name(day: date) -> str:
    return TranslationServer.translate(_MONTHS[day.month - 1])


def puzzle_title(choice: Choice) -> str:
    tr = TranslationServer.translate
    match choice.mode:
        case Mode.CAMPAIGN:
            return tr("Level {number}").format(number=choice.number)
        case Mode.ENDLESS:
            return tr("Endless {number}").format(number=choice.number)
        case Mode.DAILY if choice.day == date.today():
            return tr("Daily puzzle")
        case Mode.DAILY:
            return tr("{month} {day}").format(month=month_name(choice.day), day=choice.day.day)
        case Mode.CODE:
            return str(Code.from_number(choice.number))
