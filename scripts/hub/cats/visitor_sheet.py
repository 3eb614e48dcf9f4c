from godot import Button, Control, Label, Texture2D, TextureRect, exposed, load, onready

from scripts.app.app import App
from scripts.app.catalogue import find_game
from scripts.hub.winnings import count_deeds
from scripts.rules.home.visitors import accept_gift, read_visits
from scripts.rules.home.visitors_table import VISITORS, Visitor
from scripts.rules.phrase import Phrase
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.motion import pop_in
from scripts.ui.sheet import Sheet

VISITOR_SHEET = "res://scenes/hub/cats/visitor_sheet.tscn"

_COIN = "res://assets/icons/coin.svg"
_TASKS = {
    "wins": _("Win {count} new puzzles of {game}"),
    "rooms": _("Clean {count} rooms in {game}"),
}


def describe_wish(visitor: Visitor) -> Phrase:
    wish = visitor.wish
    game = Phrase(find_game(wish.game).title)
    return Phrase(_TASKS[wish.deed], {"count": wish.count, "game": game})


@exposed
class VisitorSheet(Sheet):
    """A visitor's wish, how far it has come true, and its gift. One button leads on."""

    _app = autoload(App)
    _profile = autoload(Profile)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _portrait = onready(TextureRect, "%Portrait")
    _about = onready(Label, "%About")
    _speech = onready(Label, "%Speech")
    _task = onready(Label, "%Task")
    _count = onready(Label, "%Count")
    _gift = onready(TextureRect, "%Gift")
    _patience = onready(Control, "%Patience")
    _next = onready(Button, "%Next")

    def __init__(self) -> None:
        self.visitor: Visitor = next(iter(VISITORS.values()))
        self._act = self.close

    def _ready(self) -> None:
        visitor, gift = self.visitor, self.visitor.gift
        self._title.text = visitor.name
        self._about.text = visitor.character.description
        self._portrait.texture = load(f"res://assets/pictures/cats/{visitor.id}.webp", Texture2D)
        picture = _COIN if isinstance(gift, int) else f"res://assets/pictures/pieces/{gift.id}.webp"
        self._gift.texture = load(picture, Texture2D)
        self._show_visit()

    def _show_visit(self) -> None:
        progress, wish = self._profile.progress, self.visitor.wish
        visit, deeds = read_visits(progress).get(self.visitor.id), count_deeds(progress)
        done = visit.done(deeds) if visit else 0
        self._task.text = describe_wish(self.visitor).render(self.tr)
        self._count.text = f"{done}/{wish.count}"
        self._patience.visible = done < wish.count
        if visit and visit.is_friend:
            self._speech.text = "Thank you! I will drop by now and then."
            self._task.text = self._describe_gift()
            self._count.hide()
            self._next.text = "Lovely!"
            self._act = self.close
        elif done == wish.count:
            self._speech.text = "You did it! I have brought you something."
            self._next.text = "Open the gift"
            self._act = self._open_gift
        else:
            self._speech.text = wish.reason
            self._next.text = "Let's go"
            self._act = self._play

    def _describe_gift(self) -> str:
        gift = self.visitor.gift
        if isinstance(gift, int):
            return self.tr("{count} coins").format(count=gift)
        return self.tr("{piece}: find it under Decorate").format(piece=self.tr(gift.name))

    def _open_gift(self) -> None:
        visitor = self.visitor
        self._profile.update(lambda progress: accept_gift(progress, visitor, count_deeds(progress)))
        self._sound.play("purr_clean/keepsake")
        self._show_visit()
        pop_in(self._gift, self._settings.values.reduced_motion, size=0.2, seconds=0.6)

    def _play(self) -> None:
        self.close()
        self._app.play(find_game(self.visitor.wish.game))

    def _on_next_pressed(self) -> None:
        self._act()
