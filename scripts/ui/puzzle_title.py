from datetime import date

from godot import TranslationServer

from scripts.rules.puzzle.choice import Choice, Mode
from scripts.rules.puzzle.code import Code


def puzzle_title(choice: Choice) -> str:
    tr = TranslationServer.translate
    match choice.mode:
        case Mode.CAMPAIGN:
            return tr("Level {number}").format(number=choice.number)
        case Mode.ENDLESS:
            return tr("Endless {number}").format(number=choice.number)
        case Mode.DAILY:
            return tr("Daily puzzle") if choice.day == date.today() else choice.day.isoformat()
        case Mode.CODE:
            return str(Code.from_number(choice.number))
