from datetime import date

from godot import TranslationServer

from scripts.rules.puzzle import titles
from scripts.rules.puzzle.choice import Choice


def puzzle_title(choice: Choice) -> str:
    """The puzzle's name in the player's language."""
    return titles.puzzle_title(choice, date.today()).render(TranslationServer.translate)
