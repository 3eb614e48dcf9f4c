"""What the line above the buttons says."""

from scripts.hub.decorator import Decorator
from scripts.hub.explorer import Explorer
from scripts.hub.house import House
from scripts.hub.winnings import collect_all
from scripts.rules.home import guide
from scripts.rules.home.pieces import Kind
from scripts.rules.home.saving import read_home
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.text import translatable as _


def choose_advice(
    progress: Progress, house: House, explorer: Explorer, decorator: Decorator, is_pointing: bool
) -> Phrase | None:
    space, held = explorer.space, decorator.held
    if held is not None:
        if decorator.is_blocked:
            return Phrase(_("Something else is in the way."))
        name = Phrase(held.piece.name)
        if held.piece.kind is Kind.PAINT or not is_pointing:
            return name
        return Phrase(_("{piece} • Drag to move it"), {"piece": name})
    if explorer.stand is not None:
        return explorer.stand.title
    if explorer.is_outside:
        return guide.describe_house(read_home(progress))
    if house.sweeping is not None or (space.chapters and space in house.unswept):
        return None
    return guide.advise(progress, collect_all(progress), read_home(progress), space)
